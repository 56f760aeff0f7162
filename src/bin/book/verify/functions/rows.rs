//! The rows on which a printed function is tried.

use fastrand::Rng;
use itertools::Itertools;

/// Seeded rows of no more than `longest` piles, shortest first. They have
/// ties, debts and the extremes of `i32`.
pub fn up_to(longest: usize) -> Vec<Vec<i32>> {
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
    rows.dedup();
    rows
}
