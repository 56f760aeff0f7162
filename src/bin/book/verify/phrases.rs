//! The words that a claim may use. Any others are refused, since one word, such
//! as "not", can turn a true claim into a false one.

use crate::source::prose::{self, NUMBER};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use stone_game::problems::references::{Scores, lead};

/// A way to speak of a result, and whether it is true.
pub type Phrase = (String, bool);

/// How a phrase may begin, and whether it then speaks for Bob.
const PLAYERS: [(&str, bool); 5] = [
    ("", false),
    ("Alice", false),
    ("she", false),
    ("Bob", true),
    ("he", true),
];

/// What may stand beside the numbers, in a claim that is only about numbers.
const FILLERS: [&str; 4] = ["the", "and", "then", "against"];

/// What can be said of a game when only its margin's sign is known.
pub fn of_winner(margin: i64) -> Vec<Phrase> {
    let mut all = Vec::new();
    for (who, is_bob) in PLAYERS {
        let ahead = if is_bob { -margin } else { margin };
        all.push((format!("{who} wins"), ahead > 0));
        all.push((format!("{who} loses"), ahead < 0));
    }
    all.extend(["a tie", "ends in a tie"].map(|tie| (tie.into(), margin == 0)));
    all
}

/// What can be said when its margin is known.
fn of_margin(margin: i64) -> Vec<Phrase> {
    let mut all = of_winner(margin);
    for (who, is_bob) in PLAYERS {
        let ahead = if is_bob { -margin } else { margin };
        all.push((format!("{who} wins by {ahead}"), ahead > 0));
        all.push((format!("{who} loses by {}", -ahead), ahead < 0));
    }
    for words in ["margin", "the margin", "the margin is", "Alice’s margin is"]
    {
        all.push((format!("{words} {margin}"), true));
    }
    all
}

/// What can be said when both scores are known.
pub fn of_scores(scores @ (alice, bob): Scores) -> Vec<Phrase> {
    let mut all = of_margin(lead(scores));
    for (who, is_bob) in PLAYERS {
        let (own, other) = if is_bob { (bob, alice) } else { scores };
        all.push((format!("{who} wins {own} to {other}"), own > other));
        all.push((format!("{who} loses {own} to {other}"), own < other));
        all.push((format!("{who} gets {own}"), true));
    }
    all.extend([
        (format!("{alice}"), true),
        (format!("{alice} to {bob}"), true),
        (format!("ends {alice} to {bob}"), true),
        (format!("{alice} and {bob}"), true),
        (format!("{alice}–{bob} win"), alice > bob),
        (format!("{alice}–{bob} loss"), alice < bob),
        (format!("Alice {alice}, Bob {bob}"), true),
    ]);
    all
}

/// `words` with `N` for each number. Case, commas and spacing do not count.
fn shape(words: &str) -> String {
    let words = words.to_lowercase().replace('\'', "’");
    let words = NUMBER.replace_all(&words, "N").replace(',', " ");
    words.split_whitespace().join(" ")
}

/// Fails unless `words` are one of the `phrases`, and a true one.
pub fn check(words: &str, phrases: &[Phrase], truth: &str) -> Result<()> {
    let wanted = shape(words);
    let Some((phrase, holds)) = phrases.iter().find(|p| shape(&p.0) == wanted)
    else {
        let sound = phrases.iter().filter(|p| p.1).map(|p| p.0.trim());
        bail!(
            "it is not one of the phrases that can be checked, which here are: {}",
            sound.format("; ")
        );
    };
    let agrees = prose::numbers(words) == prose::numbers(phrase);
    ensure!(*holds && agrees, "{truth}");
    Ok(())
}

/// The numbers in `words`, which must say nothing else.
pub fn numbers(words: &str) -> Result<Vec<i64>> {
    let shape = shape(&words.replace(['[', ']'], " "));
    for word in shape.split_whitespace() {
        ensure!(
            word == "N" || FILLERS.contains(&word),
            "`{word}` cannot be checked: put every word outside the link, but \
             for the numbers and \"{}\"",
            FILLERS.join("\", \"")
        );
    }
    let found = prose::numbers(words);
    ensure!(found.len() == shape.matches('N').count(), "a number is too large");
    Ok(found)
}

#[test]
fn a_phrase_speaks_for_the_player_it_names_and_no_other_words_pass() {
    let verdict = |words| match check(words, &of_scores((2, 3)), "false") {
        Ok(()) => "true".to_owned(),
        Err(error) => error.to_string(),
    };
    let right = "Bob wins, 3 to 2|she loses by 1|2–3 loss|Alice 2, Bob 3|margin −1|He gets 3";
    let wrong = "Alice wins, 3 to 2|Bob wins 2 to 3|he loses|a tie|Alice 3, Bob 2|margin 1|wins by −1|3";
    let unknown = "Alice does not lose|Bob never wins|Bob wins?|she almost ties|loses by 1.1|loses by –1|Alice 2, Alice 3|";
    for (phrases, expected) in
        [(right, "true"), (wrong, "false"), (unknown, "it is not")]
    {
        for words in phrases.split('|') {
            assert!(verdict(words).starts_with(expected), "{words}");
        }
    }
}

#[test]
fn a_claim_about_numbers_has_no_other_words() {
    assert_eq!(numbers("the 2 against 1,000").unwrap(), [2, 1000]);
    assert_eq!(numbers("[6, -1, 4]").unwrap(), [6, -1, 4]);
    for words in ["not 5", "5.5", "5%", "minus 5", "–5", "5 million", "5²", "n"]
    {
        assert!(numbers(words).is_err(), "{words}");
    }
}

#[test]
fn every_phrase_is_documented() {
    let page = std::fs::read_to_string("chapters/contributing.md").unwrap();
    let mut documented = Vec::new();
    for code in page.split('`') {
        let is_number = |word: &str| matches!(word, "N" | "A" | "B" | "A,");
        let words = code.replace("A–B", "1–1");
        let mut words =
            words.split(' ').map(|w| if is_number(w) { "1" } else { w });
        let words = words.join(" ");
        documented
            .extend(PLAYERS.map(|(who, _)| shape(&words.replace("WHO", who))));
    }
    for (phrase, _) in of_scores((2, 1)) {
        assert!(documented.contains(&shape(&phrase)), "{phrase}");
    }
}
