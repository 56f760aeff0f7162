//! The ring: the first move takes any pile, and opens the ring into a row.

use super::common::margins::{MARGIN, SCORE};
use super::common::play::{self, Move};
use super::common::{either_end, row_of};
use super::record::mistake::{MINUS_ONE_MARKER, ZERO_MARKER};
use super::record::{Limits, Mistake, Problem};
use crate::{linear, relatives::ring::margin};

pub const PROBLEM: Problem = Problem {
    id: "ring",
    title: "the ring",
    methods: &["ring"],
    function: "margin",
    limits: || Limits::piles("piles", 1..=200, 0..=1000),
    solve: |ring| margin(ring.list()),
    asks_for: &MARGIN,
    numbers: &[&MARGIN, &SCORE],
    // Opened opposite its odd pile, a ring is one of the Stone Game's cases.
    marker_cases: || {
        vec![
            (row_of(&[(44, 0)]), &ZERO_MARKER),
            (row_of(&[(43, 1)]), &ZERO_MARKER),
            (row_of(&[(45, 0), (1, 1)]), &MINUS_ONE_MARKER),
            (row_of(&[(45, 1), (1, 3)]), &MINUS_ONE_MARKER),
        ]
    },
    full_size_cases: 1,
    steps: |n| n.pow(3) / 2,
    heavy_from: 130,
    explain: ("Perfect game", |ring| {
        play::perfect_game(&ring.list().to_vec(), &|row| {
            if row.len() < ring.size() {
                return either_end::moves(row);
            }
            (0..row.len()).map(|at| open(row, at)).collect()
        })
    }),
    mistakes: &[
        (&AS_A_ROW, |ring| linear::margin(ring.list())),
        (&LARGEST_FIRST, |ring| {
            let moves = (0..ring.size()).map(|at| open(ring.list(), at));
            let first = moves.min_by_key(|first| -first.points);
            first.map_or(0, |it| it.points - linear::margin(&it.next))
        }),
    ],
    ..Problem::USUAL
};

const AS_A_ROW: Mistake = Mistake {
    story: "Your answers are those of a row. In a ring, the first move may \
            take any pile.",
    address: "relatives.html#the-ring",
};
const LARGEST_FIRST: Mistake = Mistake {
    story: "Your answers are those of an Alice who always opens the ring at \
            its largest pile. Another pile may leave Bob a worse row.",
    ..AS_A_ROW
};

fn open(ring: &[i32], at: usize) -> Move<Vec<i32>> {
    Move {
        words: format!("takes the {} at index {at}", ring[at]),
        points: ring[at].into(),
        next: [&ring[at + 1..], &ring[..at]].concat(),
    }
}
