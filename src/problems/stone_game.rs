//! LeetCode 877, Stone Game, whose answer is always `true`.

use super::common::either_end::{EITHER_END, even_minus_odd};
use super::common::{margins, near_ties, total};
use super::record::cases::{self, Effort};
use super::record::{Input, Limits, Luck, Mistake, Problem, draws};
use crate::linear::margin;
use itertools::{Itertools, chain};

pub const PROBLEM: Problem = Problem {
    id: "877",
    title: "LeetCode 877",
    methods: &["stoneGame", "stone_game"],
    twin: Some("book"),
    limits,
    beyond: || {
        let ties = vec![("tied games", tied())];
        [ties, margins::other_piles(limits())].concat()
    },
    asks_for: &margins::WINS,
    own_cases: |limits| near_ties(limits, 2..=12, margin),
    luck: Some(&LUCK),
    ..EITHER_END
};

fn limits() -> Limits {
    Limits::piles("piles", 2..=500, 1..=500)
        .promising("even count", |row| row.size().is_multiple_of(2))
        .promising("odd total", |row| total(row.list()) % 2 != 0)
}

fn tied() -> Limits {
    Limits::piles("piles", 2..=10, 1..=9)
        .promising("even count", |row| row.size().is_multiple_of(2))
        .promising("a tie", |row| margin(row.list()) == 0)
}

const LUCK: Luck = Luck {
    why: "Alice wins every row that 877 allows",
    perfect: |row, margin| {
        let [alice, bob] = scores(row, margin);
        format!("Alice {alice} and Bob {bob}, a margin of {margin}")
    },
    shortcut: &Mistake {
        story: "The parity argument shows why, so that argument and \
                `return true` are both sound here. Neither finds the best \
                play, and both fail on other rows.",
        address: "parity.html#the-proof",
    },
    shortcut_values: &[even_minus_odd, |row| even_minus_odd(row).abs()],
    open_inputs,
    open_cases,
};

/// 877's rows with one promise broken. The total stays odd, so none is tied.
fn open_inputs() -> Limits {
    Limits::piles("piles", 3..=499, 1..=500)
        .promising("odd count", |row| row.size() % 2 == 1)
        .promising("odd total", |row| total(row.list()) % 2 != 0)
}

/// Short rows that Alice wins and rows that Bob wins, drawn rows, and rows of
/// every size on which a single stone decides.
fn open_cases() -> Vec<Input> {
    let limits = open_inputs();
    let sample = cases::sample(&limits, Effort::CALLS);
    let (won, lost): (Vec<_>, Vec<_>) =
        sample.into_iter().partition(|row| margin(row.list()) > 0);
    let short = chain(lost, won.into_iter().step_by(4));
    let sizes = [3, 5, 7, 9, 11, 13, 33, 67, 131, 499];
    let drawn = draws::inputs(&limits, &[7, 9, 11, 13, 33].repeat(12));
    let all = chain!(short, drawn, near_ties(&limits, sizes, margin));
    all.unique().sorted_by_key(Input::size).collect()
}

/// Alice's score and Bob's.
fn scores(row: &Input, margin: i64) -> [f64; 2] {
    [margin, -margin].map(|lead| (total(row.list()) + lead) as f64 / 2.0)
}
