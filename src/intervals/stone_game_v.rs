//! LeetCode 1563: cut the row in two, then score and keep the lighter part.
//! Choose the first cut. O(n³) time and O(n²) space.
//!
//! ```
//! use stone_game::intervals::stone_game_v;
//!
//! assert_eq!(stone_game_v::score(&[6, 2, 3, 4, 5, 5]), 18);
//! ```

/// The longest row that `score` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The most that Alice can score in Stone Game V; 0 for fewer than two piles.
///
/// # Panics
///
/// On more than 1,000 piles.
pub fn score(piles: &[i32]) -> i64 {
    assert!(piles.len() <= LIMIT, "Stone Game V takes at most {LIMIT} piles");
    unguarded::score(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The most that Alice can score in Stone Game V.
    pub fn score(piles: &[i32]) -> i64 {
        let n = piles.len();
        // f[l][r] is the most that she can score from piles `l` to `r`.
        let mut f = vec![vec![0; n]; n];
        for l in (0..n).rev() {
            let mut sum = i64::from(piles[l]);
            for r in l + 1..n {
                sum += i64::from(piles[r]);
                let (mut left, mut best) = (0, i64::MIN);
                for k in l..r {
                    left += i64::from(piles[k]);
                    let right = sum - left;
                    if left <= right {
                        best = best.max(left + f[l][k]);
                    }
                    if right <= left {
                        best = best.max(right + f[k + 1][r]);
                    }
                }
                f[l][r] = best;
            }
        }
        if n == 0 { 0 } else { f[0][n - 1] }
    }
    // ANCHOR_END: solver
}
