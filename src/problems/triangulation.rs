//! LeetCode 1039, Minimum Score Triangulation of Polygon.

use super::common::play::{self, Move};
use super::record::{AnswerForm, Kind, Limits, Mistake, Problem};
use crate::intervals::triangulation::cost;

pub const PROBLEM: Problem = Problem {
    id: "1039",
    title: "Minimum Score Triangulation",
    methods: &["minScoreTriangulation", "min_score_triangulation"],
    function: "cost",
    limits: || {
        let (count, values) = (3..=50, 1..=100);
        Limits::of("values", Kind::List { item: "corner", count, values })
    },
    solve: |corners| cost(corners.list()),
    asks_for: &AnswerForm::number("the least cost"),
    full_size_cases: 19,
    steps: |n| n.pow(3) / 6,
    complexity: "O(n³)",
    explain: ("Best cuts", |it| play::best_plan(it.list(), &ears, cost)),
    mistakes: &[
        (&FAN, |corners| {
            let (first, rest) = (corners.list()[0], &corners.list()[1..]);
            rest.windows(2).map(|it| product([first, it[0], it[1]])).sum()
        }),
        (&CHEAPEST_FIRST, |corners| {
            play::greedily(corners.list(), &ears, |ear| ear.points)
        }),
    ],
    ..Problem::USUAL
};

const FAN: Mistake = Mistake {
    story: "Your answers are those of a fan, in which every triangle has \
            corner 0. The best triangles need not share a corner.",
    address: "splitting.html#exercise-3",
};
const CHEAPEST_FIRST: Mistake = Mistake {
    story: "Your answers are those of greed, which cuts off the cheapest \
            triangle first. That can leave only dear ones.",
    ..FAN
};

fn product(corners: [i32; 3]) -> i64 {
    corners.map(i64::from).iter().product()
}

/// The moves that cut off one corner, along the line between its neighbours.
fn ears(corners: &[i32]) -> Vec<Move<Vec<i32>>> {
    let n = corners.len();
    let cut = |at: usize| {
        let ear @ [a, b, c] = [n - 1, 0, 1].map(|by| corners[(at + by) % n]);
        Move {
            words: format!("Cut off the triangle {a}, {b}, {c}"),
            points: product(ear),
            next: [&corners[..at], &corners[at + 1..]].concat(),
        }
    };
    if n < 3 { Vec::new() } else { (0..n).map(cut).collect() }
}
