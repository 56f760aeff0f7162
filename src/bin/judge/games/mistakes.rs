//! Mistakes that are often made, and how to know them by their answers.

use super::{Row, answer::Reading, total};
use itertools::Itertools;
use stone_game::linear;

/// A mistake, and the section of the book that explains it.
#[derive(Debug, PartialEq, Eq)]
pub struct Mistake {
    /// What has gone wrong, in a sentence or two.
    pub story: &'static str,
    /// The chapter's title.
    pub chapter: &'static str,
    /// The section's heading.
    pub heading: &'static str,
    /// The section's address within the book.
    pub address: &'static str,
}

const GREEDY: Mistake = Mistake {
    story: "Your answers are those of greedy play, which takes the larger end.",
    chapter: "The game",
    heading: "The obvious strategy",
    address: "game.html#the-obvious-strategy",
};
const GREEDY_BOB: Mistake = Mistake {
    story: "Your answers are those of a game in which Bob is greedy, and \
            takes the larger end. A perfect Bob does better.",
    ..GREEDY
};
const MAX_TWICE: Mistake = Mistake {
    story: "Your answers are those of a game in which Bob helps Alice: the \
            max is taken on his turn as well as hers.",
    chapter: "Practice",
    heading: "Bug 1: two moves at a time",
    address: "practice.html#bug-1-two-moves-at-a-time",
};
const PARITY: Mistake = Mistake {
    story: "Your answers are those of the parity strategy, which takes every \
            other pile. That is not always the best play.",
    chapter: "Parity",
    heading: "What it does not say",
    address: "parity.html#what-it-does-not-say",
};
const WHOSE_TURN: Mistake = Mistake {
    story: "Your answers are those of a game in which Bob starts whenever \
            the count is odd. An interval's length alone does not tell whose \
            turn it is.",
    chapter: "Practice",
    heading: "Bug 5: whose turn",
    address: "practice.html#bug-5-whose-turn",
};
/// Sums that are kept in 32 bits.
pub const OVERFLOW: Mistake = Mistake {
    story: "The failure has the marks of 32-bit overflow: each pile fits in \
            32 bits, but a sum need not.",
    chapter: "Practice",
    heading: "Bug 4: a tidier array",
    address: "practice.html#bug-4-a-tidier-array",
};
/// No memo, or one that is never filled.
pub const NO_MEMO: Mistake = Mistake {
    story: "Plain recursion, which takes exponential time, gives out at \
            about this size. If you have a memo, check that it stores each \
            answer, and finds it again.",
    chapter: "Memoization",
    heading: "Why an Option",
    address: "memoization.html#why-an-option",
};
/// A memo that cannot remember a 0.
pub const ZERO_MARKER: Mistake = Mistake {
    story: "Other rows as long were quick, but zeros are slow. That is the \
            mark of a memo that takes 0 for \"not computed\".",
    ..NO_MEMO
};

/// The margin that a mistaken solution finds.
type Model = fn(&[i32]) -> i64;

const MODELS: [(&Mistake, Model); 7] = [
    (&GREEDY, |row| play(row, greedy_left, greedy_left)),
    (&GREEDY, |row| play(row, greedy_right, greedy_right)),
    (&GREEDY_BOB, |row| play(row, best, greedy_left)),
    (&GREEDY_BOB, |row| play(row, best, greedy_right)),
    (&MAX_TWICE, |row| play(row, best, worst)),
    (&PARITY, |row| {
        let even = row.iter().copied().step_by(2).collect_vec();
        (2 * total(&even) - total(row)).abs()
    }),
    (&WHOSE_TURN, |row| {
        linear::margin(row) * if row.len().is_multiple_of(2) { 1 } else { -1 }
    }),
];

/// Whether a player takes the left end, given each end's pile and the margin
/// that taking it leads to.
type Player = fn([i32; 2], [i64; 2]) -> bool;

fn greedy_left([left, right]: [i32; 2], _: [i64; 2]) -> bool {
    left >= right
}

fn greedy_right([left, right]: [i32; 2], _: [i64; 2]) -> bool {
    left > right
}

fn best(_: [i32; 2], [left, right]: [i64; 2]) -> bool {
    left >= right
}

fn worst(ends: [i32; 2], margins: [i64; 2]) -> bool {
    !best(ends, margins)
}

/// The mover's margin on a short row.
fn play(row: &[i32], mover: Player, other: Player) -> i64 {
    let [left, .., right] = *row else { return total(row) };
    let take_left = i64::from(left) - play(&row[1..], other, mover);
    let rest = &row[..row.len() - 1];
    let take_right = i64::from(right) - play(rest, other, mover);
    let margins = [take_left, take_right];
    if mover([left, right], margins) { take_left } else { take_right }
}

/// The one mistake that gives all of these answers on short rows, if there is
/// one, and the answers are varied enough and often enough wrong to be sure.
pub fn recognise(
    reading: Reading,
    answers: &[(Row, String)],
) -> Option<&'static Mistake> {
    let misses = |model: Model| {
        let differs = move |(row, said): &&(Row, String)| {
            !reading.agrees(said, row, model(row))
        };
        answers.iter().filter(differs)
    };
    let constant = answers.iter().map(|(_, said)| said).all_equal();
    if constant || misses(linear::margin).count() < 3 {
        return None;
    }
    let matches = MODELS.iter().filter(|(_, m)| misses(*m).next().is_none());
    matches.map(|(mistake, _)| *mistake).all_equal_value().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_section_that_is_named_is_in_the_book() {
        let others = [&OVERFLOW, &NO_MEMO, &ZERO_MARKER];
        for mistake in MODELS.iter().map(|model| model.0).chain(others) {
            let (page, id) = mistake.address.split_once(".html#").unwrap();
            let root = env!("CARGO_MANIFEST_DIR");
            let path = format!("{root}/chapters/{page}.md");
            let text = std::fs::read_to_string(path).unwrap();
            let headings = text
                .lines()
                .filter(|line| line.starts_with('#'))
                .map(|line| line.trim_start_matches('#').trim())
                .collect_vec();
            assert_eq!(headings[0], mistake.chapter);
            assert!(headings.contains(&mistake.heading), "{mistake:?}");
            let slug = mistake.heading.replace(':', "").replace(' ', "-");
            assert_eq!(slug.to_lowercase(), id);
        }
    }
}
