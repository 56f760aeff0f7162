//! The rows on which a case is measured.

use crate::cases::{Case, Shape};

/// Seeded rows. There are at least eight, and a million piles in all: more than
/// a branch predictor can learn, and enough to even out the scan, whose reads
/// vary from row to row.
pub fn rows(case: Case) -> impl Iterator<Item = Vec<i32>> {
    let mut rng = fastrand::Rng::with_seed(877);
    let count = (1_000_000 / case.piles).max(8);
    (0..count).map(move |_| row(case, &mut rng))
}

fn row(case: Case, rng: &mut fastrand::Rng) -> Vec<i32> {
    let n = case.piles;
    match case.shape {
        Shape::Random => (0..n).map(|_| rng.i32(1..=500)).collect(),
        Shape::Large => (0..n).map(|_| rng.i32(1..=1_000_000_000)).collect(),
        Shape::Valley => {
            let (left, right): (Vec<i32>, Vec<i32>) =
                (1..).take(n).partition(|_| rng.bool());
            left.into_iter().rev().chain(right).collect()
        }
    }
}
