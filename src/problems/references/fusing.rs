//! Fusing peaks, done just as "Linear time" defines it.

use super::wide;
use std::iter::successors;

/// The row with all its peaks fused.
pub fn valley(piles: &[i32]) -> Vec<i64> {
    fusions(piles).last().unwrap_or_default()
}

/// The ratings of the pile at `index`: as a left end, and as a right end.
pub fn ratings(piles: &[i32], index: usize) -> (i64, i64) {
    let before = valley(&piles[..=index]);
    (valley(&piles[index..])[0], before[before.len() - 1])
}

/// The row, and what it becomes as its leftmost peak is fused again and again.
pub fn fusions(piles: &[i32]) -> impl Iterator<Item = Vec<i64>> + use<> {
    successors(Some(wide(piles)), |row| {
        let at = row.windows(3).position(|w| w[1] >= w[0].max(w[2]))?;
        let fused = row[at] - row[at + 1] + row[at + 2];
        Some([&row[..at], &[fused], &row[at + 3..]].concat())
    })
}
