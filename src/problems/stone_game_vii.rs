//! LeetCode 1690, Stone Game VII: remove an end, and score what is left.

use super::common::play::{self, Move};
use super::common::{either_end, margins, total};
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
    full_size_cases: 2,
    explain: ("Perfect game", |row| {
        play::perfect_game(&row.list().to_vec(), &|row| moves(row))
    }),
    ..Problem::USUAL
};

fn limits() -> Limits {
    Limits::piles("stones", 2..=1000, 1..=1000)
}

fn moves(row: &[i32]) -> Vec<Move<Vec<i32>>> {
    let rescore = |Move { words, next, .. }: Move<Vec<i32>>| {
        let points = total(&next);
        let words = words.replace("takes", "removes");
        Move { words: format!("{words} for {points}"), points, next }
    };
    either_end::moves(row).into_iter().map(rescore).collect()
}
