//! Holds the results that are worked in the prose to the right answers.

use super::arithmetic;
use super::references::{self as right, Scores};
use crate::source::listing::EXPECTED;
use crate::source::prose::{Form, Statement, numbers};
use anyhow::{Context, Result, bail, ensure};
use std::fs;

/// Fails if `statement` is false, or is a result that cannot be checked.
pub fn check(Statement { row, form, .. }: &Statement) -> Result<()> {
    match form {
        Form::Formula(formula) => arithmetic::check(formula, row),
        Form::Claim { words, of } => claim(words, of, row).with_context(|| {
            format!("`{}` is wrong", words.replace('\n', " "))
        }),
        Form::Bare(words) => bail!(
            "`{}` is a result that nothing checks: mark it as a claim, such \
             as `[Bob wins, 3 to 2](=game)`",
            words.replace('\n', " ")
        ),
    }
}

fn claim(words: &str, of: &str, row: &[i32]) -> Result<()> {
    if let Some(scores @ (alice, bob)) = scores(of, row)? {
        ensure!(
            describes(words, scores),
            "`{of}` on {row:?} ends Alice {alice}, Bob {bob}"
        );
    } else {
        let values = values(of, row)?;
        ensure!(numbers(words) == values, "`{of}` gives {values:?}");
    }
    Ok(())
}

/// Alice's score and Bob's, if `of` names a game.
fn scores(of: &str, row: &[i32]) -> Result<Option<Scores>> {
    let (name, moves) = of.split_once(':').unwrap_or((of, ""));
    Ok(Some(match (name, moves) {
        ("game", _) => {
            let (taken, rest) = play(row, moves)?;
            right::dealt(&taken, right::game(rest))
        }
        ("greedy", "") => {
            let taken = right::greedy(row).into_iter().map(|index| row[index]);
            right::dealt(&taken.collect::<Vec<i32>>(), (0, 0))
        }
        ("parity", "") => {
            let (even, odd) = right::classes(row);
            (even.max(odd), even.min(odd))
        }
        ("vii", "") => right::vii(row),
        ("ring", "") => right::ring(row),
        ("iii", "") => right::iii(row),
        ("ii", "") => right::ii(row),
        _ => return Ok(None),
    }))
}

/// The numbers that `of` stands for.
fn values(of: &str, row: &[i32]) -> Result<Vec<i64>> {
    let wide = |piles: &[i32]| piles.iter().map(|&p| i64::from(p)).collect();
    match of.split_once(':').unwrap_or((of, "")) {
        ("taken", moves) => Ok(wide(&play(row, moves)?.0)),
        ("left", moves) => Ok(wide(play(row, moves)?.1)),
        ("fused", "") => Ok(right::valley(row)),
        ("fused", times) => right::fusions(row)
            .nth(times.parse()?)
            .with_context(|| format!("{row:?} does not fuse {times} times")),
        (file, line) if !line.is_empty() => {
            let text = fs::read_to_string(format!("{EXPECTED}/{file}"))
                .with_context(|| format!("cannot read {EXPECTED}/{file}"))?;
            let line = text.lines().nth(line.parse::<usize>()?.wrapping_sub(1));
            let last = line.and_then(|line| numbers(line).pop());
            Ok(vec![last.context("that line has no number")?])
        }
        _ => of.split(';').map(|part| whole(part, row)).collect(),
    }
}

fn whole(expression: &str, row: &[i32]) -> Result<i64> {
    let value = arithmetic::value(expression, row)?;
    ensure!(value.fract() == 0.0, "`{expression}` gives {value}");
    Ok(value as i64)
}

/// The piles that `moves`, such as `LRR`, take in turn, and those left.
fn play<'a>(mut row: &'a [i32], moves: &str) -> Result<(Vec<i32>, &'a [i32])> {
    let mut taken = Vec::new();
    for end in moves.chars() {
        let split = match end {
            'L' => row.split_first(),
            'R' => row.split_last(),
            _ => None,
        };
        let (&pile, rest) =
            split.with_context(|| format!("cannot play `{moves}`"))?;
        taken.push(pile);
        row = rest;
    }
    Ok((taken, row))
}

/// Whether `words` say something of a game's result, and all of it is true.
/// They speak for the first player that they name, or else for Alice.
fn describes(words: &str, (alice, bob): Scores) -> bool {
    let lower = words.to_lowercase();
    let all: Vec<&str> = lower.split(|c: char| !c.is_alphabetic()).collect();
    let first = |any: &[&str]| all.iter().find(|word| any.contains(word));
    let (own, other) = match first(&["alice", "she", "bob", "he"]) {
        Some(&"bob" | &"he") => (bob, alice),
        _ => (alice, bob),
    };
    let outcomes = [
        (first(&["wins", "win", "won"]), own > other),
        (first(&["loses", "lose", "loss", "lost"]), own < other),
        (first(&["tie", "ties"]), own == other),
    ];
    let mut said: Vec<bool> = outcomes
        .iter()
        .filter_map(|&(word, holds)| word.map(|_| holds))
        .collect();
    match (&numbers(words)[..], first(&["by", "margin"])) {
        ([], _) => {}
        (&[gap], Some(&"by")) => said.push(gap == (own - other).abs()),
        (&[margin], Some(_)) => said.push(margin == own - other),
        (&[score], None) => said.push(score == own),
        (scores, _) => said.push(scores == [own, other]),
    }
    !said.is_empty() && !said.contains(&false)
}

#[test]
fn words_are_read_from_the_side_of_the_player_they_name() {
    let right = "Bob wins, 3 to 2|she loses by 1|the 2–3 loss|Alice 2, Bob 3|margin −1|he gets 3";
    let wrong = "Alice wins, 3 to 2|Bob wins, 2 to 3|he loses|a tie|Alice 3, Bob 2|margin 1|by 2|so";
    for (phrases, expected) in [(right, true), (wrong, false)] {
        for words in phrases.split('|') {
            assert_eq!(describes(words, (2, 3)), expected, "{words}");
        }
    }
}
