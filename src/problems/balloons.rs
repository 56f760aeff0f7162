//! LeetCode 312, Burst Balloons.

use super::common::play::{self, Move};
use super::common::{row_of, total};
use super::record::mistake::ZERO_MARKER;
use super::record::{AnswerForm, Kind, Limits, Mistake, Problem};
use crate::intervals::balloons::coins;

pub const PROBLEM: Problem = Problem {
    id: "312",
    title: "Burst Balloons",
    methods: &["maxCoins", "max_coins"],
    function: "coins",
    limits: || {
        let (count, values) = (1..=300, 0..=100);
        Limits::of("nums", Kind::List { item: "balloon", count, values })
    },
    solve: |row| coins(row.list()),
    asks_for: &AnswerForm::number("the most coins"),
    marker_cases: || vec![(row_of(&[(44, 0)]), &ZERO_MARKER)],
    full_size_cases: 1,
    steps: |n| n.pow(3) / 6,
    complexity: "O(n³)",
    heavy_from: 130,
    explain: ("Best order", |row| play::best_plan(row.list(), &bursts, coins)),
    mistakes: &[
        (&BEST_PAYING, |row| {
            play::greedily(row.list(), &bursts, |burst| -burst.points)
        }),
        (&SMALLEST, |row| {
            play::greedily(row.list(), &bursts, |burst| -total(&burst.next))
        }),
    ],
    ..Problem::USUAL
};

const BEST_PAYING: Mistake = Mistake {
    story: "Your answers are those of greed, which bursts the best-paying \
            balloon first. A large balloon earns more as a neighbour.",
    address: "splitting.html#exercise-4",
};
const SMALLEST: Mistake = Mistake {
    story: "Your answers are those of bursting the smallest balloon first. No \
            fixed order works: try each balloon as an interval's last.",
    ..BEST_PAYING
};

fn bursts(row: &[i32]) -> Vec<Move<Vec<i32>>> {
    let padded = [&[1], row, &[1]].concat();
    let burst = |(at, three): (usize, &[i32])| Move {
        words: format!(
            "Burst the {} between {} and {}",
            three[1], three[0], three[2]
        ),
        points: three.iter().copied().map(i64::from).product(),
        next: [&row[..at], &row[at + 1..]].concat(),
    };
    padded.windows(3).enumerate().map(burst).collect()
}
