//! The recurrence as it stands: O(2ⁿ) time and O(n) stack.
//!
//! ```
//! assert_eq!(stone_game::minimax::margin(&[3, 7, 2, 3]), 5);
//! ```

/// The longest row that `margin` accepts: a billion calls.
const LIMIT: usize = 30;

/// Alice's stones minus Bob's under perfect play.
///
/// # Panics
///
/// On more than 30 piles.
pub fn margin(piles: &[i32]) -> i64 {
    assert!(piles.len() <= LIMIT, "over {LIMIT} piles: use one_row or linear");
    unguarded::margin(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// Alice's stones minus Bob's under perfect play.
    pub fn margin(piles: &[i32]) -> i64 {
        if piles.is_empty() { 0 } else { f(piles, 0, piles.len() - 1) }
    }

    /// The mover's margin when piles `l` to `r` remain.
    fn f(piles: &[i32], l: usize, r: usize) -> i64 {
        if l == r {
            return i64::from(piles[l]);
        }
        let take_left = i64::from(piles[l]) - f(piles, l + 1, r);
        let take_right = i64::from(piles[r]) - f(piles, l, r - 1);
        take_left.max(take_right)
    }
    // ANCHOR_END: solver
}
