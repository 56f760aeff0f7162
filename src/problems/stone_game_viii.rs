//! LeetCode 1872, Stone Game VIII: merge piles at the front, and score them.

use super::common::play::{self, Move};
use super::common::{margins::MARGIN, row_of, total};
use super::record::mistake::{MINUS_ONE_MARKER, ZERO_MARKER};
use super::record::{Input, Limits, Mistake, Problem};
use crate::relatives::stone_game_viii::margin;

pub const PROBLEM: Problem = Problem {
    id: "viii",
    title: "Stone Game VIII",
    methods: &["stoneGameVIII", "stone_game_viii"],
    function: "margin",
    limits: || Limits::piles("stones", 2..=100_000, -10_000..=10_000),
    solve: |row| margin(row.list()),
    asks_for: &MARGIN,
    marker_cases,
    full_size_cases: 8,
    steps: |n| n,
    complexity: "O(n)",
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

fn marker_cases() -> Vec<(Input, &'static Mistake)> {
    // Every move but the last scores -3, so the mover takes all that is left.
    let minus_one = |n: usize| row_of(&[(1, -3), (n - 2, 0), (1, 2)]);
    vec![
        (row_of(&[(44, 0)]), &ZERO_MARKER),
        (minus_one(46), &MINUS_ONE_MARKER),
        // A memo of Alice's margin forgets only her turns, and takes O(n²).
        (minus_one(100_000), &MINUS_ONE_MARKER),
    ]
}

/// The moves when the first `taken` piles of `row` have become one.
fn moves(row: &[i32], taken: usize) -> Vec<Move<usize>> {
    let take = |end: usize| {
        let points = total(&row[..end]);
        let words = format!("merges {} piles for {points}", end - taken + 1);
        Move { words, points, next: end }
    };
    (taken + 1..=row.len()).map(take).collect()
}
