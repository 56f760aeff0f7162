//! LeetCode 1690: a move removes an end pile and scores the sum that is left.
//! O(n²) time and O(n) space.
//!
//! ```
//! use stone_game::relatives::stone_game_vii;
//!
//! assert_eq!(stone_game_vii::margin(&[5, 3, 1, 4, 2]), 6);
//! ```

// ANCHOR: solver
/// Alice's score minus Bob's in Stone Game VII under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    // Removing the only pile scores nothing, so each f(l, l) is 0.
    let mut dp = vec![0; n];
    for l in (0..n).rev() {
        let mut sum = i64::from(piles[l]);
        for r in l + 1..n {
            sum += i64::from(piles[r]);
            let take_left = (sum - i64::from(piles[l])) - dp[r];
            let take_right = (sum - i64::from(piles[r])) - dp[r - 1];
            dp[r] = take_left.max(take_right);
        }
    }
    dp.last().copied().unwrap_or(0)
}
// ANCHOR_END: solver
