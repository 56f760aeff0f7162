//! LeetCode 1140, Stone Game II: take up to twice the most yet taken.

use super::common::margins::{self, MARGIN, SCORE};
use super::common::play::{self, Move};
use super::common::{row_of, total};
use super::record::mistake::ZERO_MARKER;
use super::record::{Limits, Mistake, Problem};
use crate::relatives::stone_game_ii::margin;

pub const PROBLEM: Problem = Problem {
    id: "ii",
    title: "Stone Game II",
    methods: &["stoneGameII", "stone_game_ii"],
    function: "margin",
    limits,
    beyond: || margins::other_piles(limits()),
    solve: |row| margin(row.list()),
    asks_for: &SCORE,
    numbers: &[&MARGIN, &SCORE],
    marker_cases: || vec![(row_of(&[(44, 0)]), &ZERO_MARKER)],
    full_size_cases: 12,
    steps: |n| n.pow(3) / 6,
    complexity: "O(n³)",
    explain: ("Perfect game", |row| {
        play::perfect_game(&(row.list().to_vec(), 1), &moves)
    }),
    // With this margin, Alice's score would be the true margin.
    mistakes: &[(&THE_MARGIN, |row| {
        2 * margin(row.list()) - total(row.list())
    })],
    ..Problem::USUAL
};

const THE_MARGIN: Mistake = Mistake {
    story: "Your answers are the right margins, but this problem asks for \
            Alice's score. Add the margin to the total, and halve the result.",
    address: "relatives.html#stone-game-ii",
};

fn limits() -> Limits {
    Limits::piles("piles", 1..=100, 1..=10_000)
}

/// The piles that are left, and the most that a move has taken.
type State = (Vec<i32>, usize);

fn moves((row, m): &State) -> Vec<Move<State>> {
    let take = |k: usize| {
        let Move { words, points, next } = play::take_front(row, k);
        Move { words, points, next: (next, k.max(*m)) }
    };
    (1..=row.len().min(2 * m)).map(take).collect()
}
