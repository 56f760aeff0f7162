//! Merging piles, against a brute force that tries every first merge.

use crate::support::{EXTREMES, every_row, rows, seeded};
use proptest::prelude::*;
use stone_game::merging::cost;

fn brute_force(piles: &[i64]) -> i64 {
    let merge_at = |i: usize| {
        let merged = piles[i - 1] + piles[i];
        merged
            + brute_force(
                &[&piles[..i - 1], &[merged], &piles[i + 1..]].concat(),
            )
    };
    (1..piles.len()).map(merge_at).min().unwrap_or(0)
}

fn assert_least(piles: &[i32]) {
    let wide: Vec<i64> = piles.iter().map(|&pile| pile.into()).collect();
    assert_eq!(cost(piles), brute_force(&wide), "{piles:?}");
}

#[test]
fn every_small_row() {
    for piles in
        [every_row(&[-2, 1, 2, 3], 6), every_row(&EXTREMES, 5)].concat()
    {
        assert_least(&piles);
    }
}

#[test]
fn equal_piles_merge_in_a_balanced_tree() {
    // Each of 2^8 piles is in 8 merges.
    assert_eq!(cost(&[i32::MAX; 256]), 256 * 8 * i64::from(i32::MAX));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_rows(piles in rows(7)) {
        assert_least(&piles);
    }
}
