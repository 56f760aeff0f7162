//! There are two rows, and a move takes the front pile of either. The time and
//! the space grow as the product of their lengths.
//!
//! ```
//! use stone_game::relatives::two_rows;
//!
//! assert_eq!(two_rows::margin(&[5, 9], &[4, 2, 1]), 7);
//! ```

/// The longest row that `margin` accepts: two of them need a table of 200 MB.
const LIMIT: usize = 5000;

/// Alice's stones minus Bob's on the rows `a` and `b`, under perfect play.
///
/// # Panics
///
/// If either row has more than 5,000 piles.
pub fn margin(a: &[i32], b: &[i32]) -> i64 {
    let longer = a.len().max(b.len());
    assert!(longer <= LIMIT, "each row takes at most {LIMIT} piles");
    unguarded::margin(a, b)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// Alice's stones minus Bob's on the rows `a` and `b`, under perfect play.
    pub fn margin(a: &[i32], b: &[i32]) -> i64 {
        // t[i][j] is the mover's margin once `i` piles have gone from `a`, and
        // `j` from `b`.
        let mut t = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in (0..=a.len()).rev() {
            for j in (0..=b.len()).rev() {
                let is_the_end = i == a.len() && j == b.len();
                let mut best = if is_the_end { 0 } else { i64::MIN };
                if i < a.len() {
                    best = best.max(i64::from(a[i]) - t[i + 1][j]);
                }
                if j < b.len() {
                    best = best.max(i64::from(b[j]) - t[i][j + 1]);
                }
                t[i][j] = best;
            }
        }
        t[0][0]
    }
    // ANCHOR_END: solver
}
