//! Merge neighbouring piles until one is left, where a merge costs the two
//! piles' stones: an interval DP that splits. O(n³) time and O(n²) space.
//!
//! ```
//! assert_eq!(stone_game::merging::cost(&[10, 20, 30, 40]), 190);
//! ```

/// The longest row that `cost` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The least total cost of merging the row into one pile; 0 for no piles.
///
/// # Panics
///
/// On more than 1,000 piles.
pub fn cost(piles: &[i32]) -> i64 {
    assert!(piles.len() <= LIMIT, "merging takes at most {LIMIT} piles");
    unguarded::cost(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The least total cost of merging the row into one pile.
    pub fn cost(piles: &[i32]) -> i64 {
        let n = piles.len();
        // c[l][r] is the least cost of merging piles `l` to `r` into one.
        let mut c = vec![vec![0; n]; n];
        for l in (0..n).rev() {
            let mut sum = i64::from(piles[l]);
            for r in l + 1..n {
                sum += i64::from(piles[r]);
                let mut best = i64::MAX;
                for k in l..r {
                    best = best.min(c[l][k] + c[k + 1][r]);
                }
                c[l][r] = sum + best;
            }
        }
        if n == 0 { 0 } else { c[0][n - 1] }
    }
    // ANCHOR_END: solver
}
