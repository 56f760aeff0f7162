//! The table, one interval length at a time, which lets the compiler use
//! vector instructions: O(n²) time and O(n) space.
//!
//! ```
//! use stone_game::by_length::margin;
//!
//! assert_eq!(margin(&[3, 7, 2, 3]), 5);
//! assert_eq!(margin(&[i32::MAX, i32::MIN]), (1 << 32) - 1);
//! ```

// ANCHOR: solver
use std::ops::Sub;

/// Alice's stones minus Bob's under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    // Every number that `fill` computes adds or subtracts each pile at most
    // once, so none is further from zero than `bound`.
    let bound: i64 = piles.iter().map(|&pile| i64::from(pile).abs()).sum();
    if bound <= i64::from(i32::MAX) {
        fill(piles).map_or(0, i64::from)
    } else {
        let wide: Vec<i64> = piles.iter().map(|&p| i64::from(p)).collect();
        fill(&wide).unwrap_or(0)
    }
}

/// The margin, worked out in cells of type `T`; `None` for an empty row.
fn fill<T: Copy + Ord + Sub<Output = T>>(piles: &[T]) -> Option<T> {
    let n = piles.len();
    let mut dp = piles.to_vec();
    for length in 2..=n {
        for l in 0..n - length + 1 {
            // dp[l] is still f(l, r - 1); dp[l + 1] is still f(l + 1, r).
            let r = l + length - 1;
            let take_left = piles[l] - dp[l + 1];
            let take_right = piles[r] - dp[l];
            dp[l] = take_left.max(take_right);
        }
    }
    dp.first().copied()
}
// ANCHOR_END: solver
