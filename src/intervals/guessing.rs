//! LeetCode 375: find a number from 1 to n, where a wrong guess costs the
//! number guessed. Choose the first guess. O(n³) time and O(n²) space.
//!
//! ```
//! use stone_game::intervals::guessing;
//!
//! assert_eq!(guessing::cost(10), 16);
//! ```

/// The most numbers that `cost` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The least money that is sure to find a number from 1 to `n`; 0 if `n` is 0.
///
/// # Panics
///
/// If `n` is more than 1,000.
pub fn cost(n: usize) -> i64 {
    assert!(n <= LIMIT, "guessing takes at most {LIMIT} numbers");
    unguarded::cost(n)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The least money that is sure to find a number from 1 to `n`.
    pub fn cost(n: usize) -> i64 {
        // f[l][r] is the money needed when the number is from `l` to `r`.
        // One candidate, or none, costs nothing.
        let mut f = vec![vec![0; n + 2]; n + 2];
        for l in (1..=n).rev() {
            for r in l + 1..=n {
                let mut best = i64::MAX;
                for k in l..=r {
                    let dearer_side = f[l][k - 1].max(f[k + 1][r]);
                    best = best.min(k as i64 + dearer_side);
                }
                f[l][r] = best;
            }
        }
        f[1][n]
    }
    // ANCHOR_END: solver
}
