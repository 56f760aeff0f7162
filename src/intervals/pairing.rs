//! Join equal piles in pairs, by arcs above the row that do not cross. Choose
//! the first pile's partner. O(n³) time and O(n²) space.
//!
//! ```
//! use stone_game::intervals::pairing;
//!
//! assert_eq!(pairing::pairs(&[3, 7, 3, 3, 7]), 2);
//! ```

/// The longest row that `pairs` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The most pairs of equal piles that arcs can join without crossing.
///
/// # Panics
///
/// On more than 1,000 piles.
pub fn pairs(piles: &[i32]) -> usize {
    assert!(piles.len() <= LIMIT, "pairing takes at most {LIMIT} piles");
    unguarded::pairs(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The most pairs of equal piles that arcs can join without crossing.
    pub fn pairs(piles: &[i32]) -> usize {
        let n = piles.len();
        // m[l][r] is the most pairs among piles `l` to `r`. A cell with
        // l > r is an empty interval, and stays 0.
        let mut m = vec![vec![0; n]; n + 1];
        for l in (0..n).rev() {
            for r in l + 1..n {
                let mut best = m[l + 1][r];
                for k in l + 1..=r {
                    if piles[k] == piles[l] {
                        let inside = m[l + 1][k - 1];
                        let rest = m[k + 1][r];
                        best = best.max(1 + inside + rest);
                    }
                }
                m[l][r] = best;
            }
        }
        if n == 0 { 0 } else { m[0][n - 1] }
    }
    // ANCHOR_END: solver
}
