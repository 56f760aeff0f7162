//! The table, one row at a time: O(n²) time and O(n) space.
//!
//! ```
//! assert_eq!(stone_game::one_row::margin(&[3, 7, 2, 3]), 5);
//! ```

// ANCHOR: solver
/// Alice's stones minus Bob's under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    let mut row = vec![0; n];
    for l in (0..n).rev() {
        row[l] = i64::from(piles[l]);
        for r in l + 1..n {
            // row[r] is still f(l + 1, r); row[r - 1] is already f(l, r - 1).
            let take_left = i64::from(piles[l]) - row[r];
            let take_right = i64::from(piles[r]) - row[r - 1];
            row[r] = take_left.max(take_right);
        }
    }
    row.last().copied().unwrap_or(0)
}
// ANCHOR_END: solver
