//! The Stone Game on a ring, where the first move takes any pile and leaves a
//! row. O(n²) time and space.
//!
//! ```
//! use stone_game::relatives::ring;
//!
//! assert_eq!(ring::margin(&[1, 3, 1]), 3);
//! ```

/// The largest ring that `margin` accepts: a table of 200 MB.
const LIMIT: usize = 2500;

/// Alice's stones minus Bob's on a ring, under perfect play.
///
/// # Panics
///
/// On more than 2,500 piles.
pub fn margin(piles: &[i32]) -> i64 {
    assert!(piles.len() <= LIMIT, "the ring takes at most {LIMIT} piles");
    unguarded::margin(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// Alice's stones minus Bob's on a ring, under perfect play.
    pub fn margin(piles: &[i32]) -> i64 {
        let n = piles.len();
        let twice = piles.repeat(2);
        // The usual table, for the row written out twice.
        let mut f = vec![vec![0; 2 * n]; 2 * n];
        for l in (0..2 * n).rev() {
            f[l][l] = i64::from(twice[l]);
            for r in l + 1..2 * n {
                let take_left = i64::from(twice[l]) - f[l + 1][r];
                let take_right = i64::from(twice[r]) - f[l][r - 1];
                f[l][r] = take_left.max(take_right);
            }
        }
        let mut best = i64::MIN;
        for i in 0..n {
            best = best.max(i64::from(piles[i]) - f[i + 1][i + n - 1]);
        }
        if n == 0 { 0 } else { best }
    }
    // ANCHOR_END: solver
}
