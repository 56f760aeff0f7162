//! LeetCode 1000: merge k neighbouring piles at a time until one is left. Choose
//! what becomes the first pile. O(n³/k) time and O(n²) space.
//!
//! ```
//! use stone_game::intervals::merge_stones;
//!
//! assert_eq!(merge_stones::cost(&[3, 5, 1, 2, 6], 3), Some(25));
//! assert_eq!(merge_stones::cost(&[3, 2, 4, 1], 3), None);
//! ```

/// The longest row that `cost` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The least cost of merging the row into one pile, `k` neighbours at a time,
/// or `None` if that cannot be done. No piles cost 0.
///
/// # Panics
///
/// On more than 1,000 piles, or if `k` is less than 2.
pub fn cost(piles: &[i32], k: usize) -> Option<i64> {
    assert!(piles.len() <= LIMIT, "merge_stones takes at most {LIMIT} piles");
    assert!(k >= 2, "a merge must join at least 2 piles");
    unguarded::cost(piles, k)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The least cost of merging the row into one pile, `k` at a time.
    pub fn cost(piles: &[i32], k: usize) -> Option<i64> {
        let n = piles.len();
        if n == 0 {
            return Some(0);
        }
        // c[l][r] is the least cost of merging piles `l` to `r` until fewer
        // than `k` are left.
        let mut c = vec![vec![0; n]; n];
        for l in (0..n).rev() {
            let mut sum = i64::from(piles[l]);
            for r in l + 1..n {
                sum += i64::from(piles[r]);
                let mut best = i64::MAX;
                for j in (l..r).step_by(k - 1) {
                    best = best.min(c[l][j] + c[j + 1][r]);
                }
                let becomes_one = (r - l).is_multiple_of(k - 1);
                c[l][r] = if becomes_one { best + sum } else { best };
            }
        }
        if (n - 1).is_multiple_of(k - 1) { Some(c[0][n - 1]) } else { None }
    }
    // ANCHOR_END: solver
}
