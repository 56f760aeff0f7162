//! LeetCode 1872, Stone Game VIII: merge piles at the front, and score them.

use super::common::play::{self, Move};
use super::common::{margins::MARGIN, total};
use super::record::{Limits, Mistake, Problem};
use crate::relatives::stone_game_viii::margin;

pub const PROBLEM: Problem = Problem {
    id: "viii",
    title: "Stone Game VIII",
    methods: &["stoneGameVIII", "stone_game_viii"],
    function: "margin",
    limits: || Limits::piles("stones", 2..=100_000, -10_000..=10_000),
    solve: |row| margin(row.list()),
    asks_for: &MARGIN,
    full_size_cases: 8,
    explain: ("Perfect game", |row| {
        play::perfect_game(&1, &|&taken| moves(row.list(), taken))
    }),
    mistakes: &[
        (&ONE_PILE, |row| margin(&[&[0], row.list()].concat())),
        (&FROM_ZERO, |row| {
            let ends = (2..=row.size()).rev();
            ends.fold(0, |best, end| best.max(total(&row.list()[..end]) - best))
        }),
    ],
    ..Problem::USUAL
};

const ONE_PILE: Mistake = Mistake {
    story: "Your answers are those of a game in which the first move may take \
            a single pile. A move takes at least two.",
    address: "relatives.html#stone-game-viii",
};
const FROM_ZERO: Mistake = Mistake {
    story: "Your answers are those of a running best that starts at 0, as if \
            a player could pass. The last move must be made, even at a loss.",
    ..ONE_PILE
};

/// The moves when the first `taken` piles of `row` have become one.
fn moves(row: &[i32], taken: usize) -> Vec<Move<usize>> {
    let take = |end: usize| {
        let points = total(&row[..end]);
        let words = format!("merges {} piles for {points}", end - taken + 1);
        Move { words, points, next: end }
    };
    (taken + 1..=row.len()).map(take).collect()
}
