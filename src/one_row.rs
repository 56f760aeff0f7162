//! The table, one row at a time: O(n²) time and O(n) space.
//!
//! ```
//! assert_eq!(stone_game::one_row::margin(&[3, 7, 2, 3]), 5);
//! ```

// ANCHOR: solver
/// Alice's stones minus Bob's under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    let mut dp = vec![0; n];
    for l in (0..n).rev() {
        dp[l] = i64::from(piles[l]);
        for r in l + 1..n {
            // dp[r] is still f(l + 1, r); dp[r - 1] is already f(l, r - 1).
            let take_left = i64::from(piles[l]) - dp[r];
            let take_right = i64::from(piles[r]) - dp[r - 1];
            dp[r] = take_left.max(take_right);
        }
    }
    dp.last().copied().unwrap_or(0)
}
// ANCHOR_END: solver
