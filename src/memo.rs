//! The recurrence with a cache: O(n²) time and space.
//!
//! ```
//! assert_eq!(stone_game::memo::margin(&[3, 7, 2, 3]), 5);
//! ```

/// The longest row that `margin` accepts: 400 MB of cache.
const LIMIT: usize = 5000;

/// Alice's stones minus Bob's under perfect play.
///
/// # Panics
///
/// On more than 5,000 piles.
pub fn margin(piles: &[i32]) -> i64 {
    assert!(piles.len() <= LIMIT, "over {LIMIT} piles: use one_row or linear");
    unguarded::margin(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    type Cache = Vec<Vec<Option<i64>>>;

    /// Alice's stones minus Bob's under perfect play.
    pub fn margin(piles: &[i32]) -> i64 {
        let n = piles.len();
        let mut cache = vec![vec![None; n]; n];
        if n == 0 { 0 } else { f(piles, 0, n - 1, &mut cache) }
    }

    /// The mover's margin when piles `l` to `r` remain.
    fn f(piles: &[i32], l: usize, r: usize, cache: &mut Cache) -> i64 {
        if l == r {
            return i64::from(piles[l]);
        }
        if let Some(known) = cache[l][r] {
            return known;
        }
        let take_left = i64::from(piles[l]) - f(piles, l + 1, r, cache);
        let take_right = i64::from(piles[r]) - f(piles, l, r - 1, cache);
        let best = take_left.max(take_right);
        cache[l][r] = Some(best);
        best
    }
    // ANCHOR_END: solver
}
