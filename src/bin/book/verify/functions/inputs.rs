//! The inputs on which a printed function is tried.

use crate::source::arguments::Arguments;
use fastrand::Rng;
use itertools::Itertools;

/// A kind of input, and the size of the largest.
#[derive(Clone, Copy)]
pub enum Inputs {
    Rows(usize),
    /// Rows in which a product of three piles does not overflow.
    Factors(usize),
    /// Rows, each with how many piles a merge joins.
    Groups(usize),
    Words(usize),
    Numbers(usize),
}

impl Inputs {
    /// All of them, smallest first.
    pub fn all(self) -> Vec<Arguments> {
        let mut all = Vec::new();
        match self {
            Inputs::Rows(n) => all.extend(rows(n).map(Arguments::Row)),
            Inputs::Factors(n) => all.extend(rows(n).map(|row| {
                Arguments::Row(row.iter().map(|p| p % 100_001).collect())
            })),
            Inputs::Groups(n) => all.extend(rows(n).flat_map(|row| {
                let sizes = 2..=row.len().max(1) + 1;
                sizes.map(move |k| Arguments::RowAndNumber(row.clone(), k))
            })),
            Inputs::Words(n) => all.extend(rows(n).flat_map(|row| {
                [3, 26].map(|letters| Arguments::Word(word(&row, letters)))
            })),
            Inputs::Numbers(n) => {
                let numbers = (0..100).chain([n / 2, n - 3, n - 2, n - 1, n]);
                all.extend(numbers.map(Arguments::Number));
            }
        }
        all.into_iter().unique().collect()
    }
}

/// `row`, spelt with the first so many `letters`.
fn word(row: &[i32], letters: i32) -> String {
    row.iter().map(|p| char::from(b'a' + p.rem_euclid(letters) as u8)).collect()
}

/// Seeded rows of no more than `longest` piles, shortest first. They have
/// ties, debts and the extremes of `i32`.
fn rows(longest: usize) -> impl Iterator<Item = Vec<i32>> {
    let mut rows = Vec::new();
    for values in [[1, 5, 0, -2], [i32::MIN, i32::MAX, -1, 0]] {
        for n in 0..=longest.min(5) {
            rows.extend(vec![values; n].into_iter().multi_cartesian_product());
        }
    }
    let mut rng = Rng::with_seed(877);
    let lengths = (6..=40).chain([99, 100, 301, 500, longest]);
    for n in lengths.filter(|&n| n <= longest).unique() {
        let mut random = |values: std::ops::RangeInclusive<i32>| {
            (0..n).map(|_| rng.i32(values.clone())).collect::<Vec<i32>>()
        };
        rows.extend([random(1..=500), random(i32::MIN..=i32::MAX)]);
        // On longer rows than these, the references are slow.
        if n <= 1000 {
            let mut valley = random(0..=1_000_000);
            valley
                .sort_by_key(|&pile| if pile % 2 == 0 { pile } else { -pile });
            rows.extend([random(-3..=3), valley]);
        }
    }
    rows.sort_by_key(Vec::len);
    rows.into_iter()
}
