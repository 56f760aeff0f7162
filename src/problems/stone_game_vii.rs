//! LeetCode 1690, Stone Game VII: remove an end, and score what is left.

use super::common::loop_order::{
    Diagonal::{First, InPass},
    FORWARDS, INNER_BACKWARDS, OUTER_FORWARDS,
    Reversed::{Inner, Outer},
    one_row, table_forwards,
};
use super::common::play::{self, Move};
use super::common::{either_end, margins, row_of, total};
use super::record::mistake::ZERO_MARKER;
use super::record::{Limits, Problem};
use crate::relatives::stone_game_vii::margin;

pub const PROBLEM: Problem = Problem {
    id: "vii",
    title: "Stone Game VII",
    methods: &["stoneGameVII", "stone_game_vii"],
    function: "margin",
    limits,
    beyond: || margins::other_piles(limits()),
    solve: |row| margin(row.list()),
    asks_for: &margins::MARGIN,
    marker_cases: || vec![(row_of(&[(44, 0)]), &ZERO_MARKER)],
    full_size_cases: 1,
    explain: ("Perfect game", |row| {
        play::perfect_game(&row.list().to_vec(), &|row| moves(row))
    }),
    mistakes: &[
        (&FORWARDS, |row| table_forwards(row.list(), rests, First)),
        (&OUTER_FORWARDS, |row| one_row(row.list(), rests, Outer, First)),
        (&OUTER_FORWARDS, |row| one_row(row.list(), rests, Outer, InPass)),
        (&INNER_BACKWARDS, |row| one_row(row.list(), rests, Inner, First)),
    ],
    ..Problem::USUAL
};

fn limits() -> Limits {
    Limits::piles("stones", 2..=1000, 1..=1000)
}

/// The stones that remain without the left end, and without the right end.
fn rests(row: &[i32]) -> [i64; 2] {
    [total(&row[1..]), total(&row[..row.len() - 1])]
}

fn moves(row: &[i32]) -> Vec<Move<Vec<i32>>> {
    let rescore = |Move { words, next, .. }: Move<Vec<i32>>| {
        let points = total(&next);
        let words = words.replace("takes", "removes");
        Move { words: format!("{words} for {points}"), points, next }
    };
    either_end::moves(row).into_iter().map(rescore).collect()
}
