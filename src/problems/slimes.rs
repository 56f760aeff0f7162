//! Slimes, task N of AtCoder's Educational DP Contest: merge neighbours.

use super::common::{BILLION, play};
use super::record::{AnswerForm, Limits, Mistake, Problem};
use crate::merging::cost;
use itertools::Itertools;

pub const PROBLEM: Problem = Problem {
    id: "slimes",
    title: "AtCoder's Slimes",
    function: "cost",
    program_seconds: Some(2),
    stated_megabytes: Some(1024),
    limits: || Limits::piles("piles", 2..=400, 1..=BILLION),
    solve: |row| cost(row.list()),
    asks_for: &AnswerForm::number("the least cost"),
    full_size_cases: 1,
    steps: |n| n.pow(3) / 6,
    complexity: "O(n³)",
    heavy_from: 130,
    explain: ("Best merges", |row| explain(row.list())),
    mistakes: &[
        (&CHEAPEST_FIRST, |row| {
            let merges = |row: &[i32]| play::merges(row, 2);
            play::greedily(row.list(), &merges, |merge| merge.points)
        }),
        (&ANY_TWO, |row| {
            let merges = |row: &[i32]| {
                play::merges(&row.iter().copied().sorted().collect_vec(), 2)
            };
            play::greedily(row.list(), &merges, |merge| merge.points)
        }),
    ],
    ..Problem::USUAL
};

const CHEAPEST_FIRST: Mistake = Mistake {
    story: "Your answers are those of greed, which merges the cheapest pair \
            first. Try every place for the last merge instead.",
    address: "splitting.html#merging-piles",
};
const ANY_TWO: Mistake = Mistake {
    story: "Your answers are those of merging the two smallest piles, \
            wherever they lie. Only neighbours may merge.",
    ..CHEAPEST_FIRST
};

/// The merges, as brackets. A merged pile may be too large for a row.
fn explain(row: &[i32]) -> String {
    let cuts = (1..row.len()).map(|cut| row.split_at(cut));
    match cuts.min_by_key(|(left, right)| cost(left) + cost(right)) {
        Some((left, right)) => {
            format!("({} + {})", explain(left), explain(right))
        }
        None => row.iter().join(""),
    }
}
