//! The solvers, and rows to try them on.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stone_game::{by_length, linear, memo, minimax, one_row, scan, table};

pub type Solver = fn(&[i32]) -> i64;

pub const SOLVERS: [(&str, Solver); 7] = [
    ("minimax", minimax::margin),
    ("memo", memo::margin),
    ("table", table::margin),
    ("one_row", one_row::margin),
    ("by_length", by_length::margin),
    ("linear", linear::margin),
    ("scan", scan::margin),
];

pub const EXTREMES: [i32; 4] = [i32::MIN, -1, 0, i32::MAX];

/// Both scores of a game. Panics unless it takes every pile, always an end.
pub fn replay(piles: &[i32], moves: &[usize]) -> (i64, i64) {
    let mut left = 0..piles.len();
    let mut scores = [0, 0];
    for (turn, &index) in moves.iter().enumerate() {
        let end =
            if index == left.start { left.next() } else { left.next_back() };
        assert_eq!(end, Some(index), "{moves:?} is no game on {piles:?}");
        scores[turn % 2] += i64::from(piles[index]);
    }
    assert!(left.is_empty(), "{moves:?} leaves some of {piles:?}");
    scores.into()
}

/// Rows that are full of ties, or like LeetCode's, or span all of `i32`.
pub fn rows(longest: usize) -> impl Strategy<Value = Vec<i32>> {
    use proptest::collection::vec;
    prop_oneof![
        vec(-3..=3, 0..=longest),
        vec(1..=500, 0..=longest),
        vec(any::<i32>(), 0..=longest),
    ]
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        cases: 500,
        rng_seed: RngSeed::Fixed(877),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

type Shape = fn(i32) -> i32;

/// Long rows that could trip a fast solver, as the pile at each index.
pub const SHAPES: [(&str, Shape); 13] = [
    ("a valley", |i| (i - 400).abs()),
    ("a peak", |i| -(i - 400).abs()),
    ("a climb", |i| i * i),
    ("a fall", |i| -i * i),
    ("sawteeth", |i| i % 7),
    ("growing teeth", |i| i % 2 * i),
    ("a rough valley", |i| (i - 400).abs() + i * i % 7),
    ("shrinking teeth", |i| i % 2 * (2000 - i)),
    ("a valley with a bump", |i| (i - 400).abs() + i32::from(i == 90) * 50),
    ("a plateau", |_| 5),
    ("terraces", |i| (i / 10 - 50).abs()),
    ("extreme teeth", |i| [i32::MIN, i32::MAX][i as usize % 2]),
    ("extreme steps", |i| [i32::MAX, i32::MIN][i as usize / 3 % 2]),
];
