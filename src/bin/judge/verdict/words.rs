//! The phrases that verdicts share.

use crate::games::answer::Reading;
use crate::games::mistakes::Mistake;
use crate::games::play::Rules;
use itertools::Itertools;

/// A limit, with commas between its thousands.
pub fn number(number: i64) -> String {
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", indicatif::HumanCount(number.unsigned_abs()))
}

/// A count of piles.
pub fn piles(count: usize) -> String {
    let plural = if count == 1 { "" } else { "s" };
    format!("{} pile{plural}", number(count as i64))
}

/// A row: all of it, unless it has more than `most` piles.
pub fn row(row: &[i32], most: usize) -> String {
    if row.len() <= most {
        return format!("{row:?}");
    }
    format!("the {} [{}, ...]", piles(row.len()), row[..4].iter().join(", "))
}

/// A solution's answer, spelt like the right one if it is of the same kind.
pub fn answer(reading: Reading, said: &str) -> String {
    let said = reading.parse(said).unwrap_or(said.into());
    match said.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &said[..end]),
        None if said.is_empty() => "nothing".into(),
        None => said,
    }
}

/// What an answer stands for.
pub fn reading(reading: Reading) -> &'static str {
    match reading {
        Reading::Margin => "the margin, Alice's score minus Bob's",
        Reading::Score => "Alice's score",
        Reading::Wins => "whether Alice wins",
        Reading::WinsOrTies => "whether Alice wins or ties",
        Reading::Name => "the winner: Alice, Bob or Tie",
    }
}

/// A mistake, and where to read about it.
pub fn mistake(
    Mistake { story, chapter, heading, address }: &Mistake,
) -> String {
    format!("{story}\nSee \"{heading}\", in the chapter {chapter}:\n{address}")
}

/// A perfect game on a short row, with a line for each round.
pub fn perfect_game(rules: Rules, row: &[i32]) -> String {
    let mut scores = [0, 0];
    let mut moves = Vec::new();
    for (turn, step) in rules.perfect_game(row).iter().enumerate() {
        scores[turn % 2] += step.gain;
        let player = ["Alice", "Bob"][turn % 2];
        let (verb, gain) = match rules {
            Rules::ScoreTheRest => (" removes", format!(" for {}", step.gain)),
            _ => (" takes", String::new()),
        };
        let verb = if turn % 2 == 0 { verb } else { "" };
        let end = step.end.map_or(String::new(), |end| format!("the {end} "));
        let piles = step.piles.iter().join(" + ");
        moves.push(format!("{player}{verb} {end}{piles}{gain}"));
    }
    let rounds = moves.chunks(2).map(|round| round.join(", ")).join(".\n");
    format!("{rounds}.\nIt ends {} to {}.", scores[0], scores[1])
}
