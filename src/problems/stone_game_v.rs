//! LeetCode 1563, Stone Game V: cut the row, and keep the lighter part.

use super::common::play::{self, Move};
use super::common::total;
use super::record::{AnswerForm, Input, Limits, Mistake, Problem};
use crate::intervals::stone_game_v::score;
use fastrand::Rng;
use itertools::chain;

pub const PROBLEM: Problem = Problem {
    id: "v",
    title: "Stone Game V",
    methods: &["stoneGameV", "stone_game_v"],
    function: "score",
    limits: || Limits::piles("stoneValue", 1..=500, 1..=1_000_000),
    solve: |row| score(row.list()),
    asks_for: &AnswerForm::number("the best score"),
    own_cases,
    full_size_cases: 1,
    steps: |n| n.pow(3) / 6,
    complexity: "O(n³)",
    heavy_from: 130,
    explain: ("Best cuts", |row| play::best_plan(row.list(), &cuts, score)),
    mistakes: &[
        (&MOST_EVEN, |row| {
            play::greedily(row.list(), &cuts, |cut| -cut.points)
        }),
        (&MOST_EVEN, |row| most_even(row.list())),
        (&ALWAYS_LEFT, |row| always_left(row.list())),
    ],
    ..Problem::USUAL
};

const MOST_EVEN: Mistake = Mistake {
    story: "Your answers are those of greed, which makes the most even cut. \
            A lighter part may score more later.",
    address: "splitting.html#exercise-5",
};
const ALWAYS_LEFT: Mistake = Mistake {
    story: "Your answers are those of always keeping the left part when the \
            two weigh the same. Either may be kept, so try both.",
    ..MOST_EVEN
};

/// Rows on which the obvious cut is not the best, which is rare among random
/// rows. Powers of two give many cuts into equal parts, in every interval.
fn own_cases(_: &Limits) -> Vec<Input> {
    let found: [&[i32]; 5] = [
        // An equal cut is beaten by one to its left, and by one to its right.
        &[8, 4, 4, 2, 2, 16],
        &[6, 5, 1, 2, 3, 5],
        // The best cut is two, three and four piles from the most even ones.
        &[1, 32, 16, 16, 2, 4, 32, 32, 32],
        &[16, 4, 16, 16, 1, 1, 2, 8, 8, 16],
        &[1, 32, 16, 16, 2, 4, 1, 2, 8, 8, 32, 1, 32],
    ];
    let mut rng = Rng::with_seed(1563);
    let powers = |n| (0..n).map(|_| 1 << rng.u32(..5)).collect();
    let rows = chain(found.map(Vec::from), (6..=24).map(powers));
    rows.map(Input::from).collect()
}

/// The parts that may be kept after a cut at `at`, the left one first.
fn keep(row: &[i32], at: usize) -> Vec<Move<Vec<i32>>> {
    let parts: [&[i32]; 2] = row.split_at(at).into();
    let lighter = parts.into_iter().filter(|it| 2 * total(it) <= total(row));
    let keep = |part: &[i32]| Move {
        words: format!("Keep {part:?}"),
        points: total(part),
        next: part.into(),
    };
    lighter.map(keep).collect()
}

fn cuts(row: &[i32]) -> Vec<Move<Vec<i32>>> {
    (1..row.len()).flat_map(|at| keep(row, at)).collect()
}

/// Greed in the cut, though not in the choice between equal parts.
fn most_even(row: &[i32]) -> i64 {
    let cuts = (1..row.len()).map(|at| keep(row, at));
    let parts = cuts.min_by_key(|parts| -parts[0].points).unwrap_or_default();
    parts.iter().map(|it| it.points + most_even(&it.next)).max().unwrap_or(0)
}

fn always_left(row: &[i32]) -> i64 {
    let kept = (1..row.len()).map(|at| keep(row, at).swap_remove(0));
    kept.map(|it| it.points + always_left(&it.next)).max().unwrap_or(0)
}
