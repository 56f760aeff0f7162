//! LeetCode 1140: a move takes k piles from the front, where 1 ≤ k ≤ 2m; then
//! m, which starts at 1, becomes max(m, k). O(n³) time and O(n²) space.
//!
//! ```
//! use stone_game::relatives::stone_game_ii;
//!
//! assert_eq!(stone_game_ii::margin(&[2, 7, 9, 4, 4]), 10 - 16);
//! ```

/// The longest row that `margin` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// Alice's stones minus Bob's in Stone Game II under perfect play.
///
/// # Panics
///
/// On more than 1,000 piles.
pub fn margin(piles: &[i32]) -> i64 {
    assert!(piles.len() <= LIMIT, "Stone Game II takes at most {LIMIT} piles");
    unguarded::margin(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// Alice's stones minus Bob's in Stone Game II under perfect play.
    pub fn margin(piles: &[i32]) -> i64 {
        let n = piles.len();
        // f[l][m] is the mover's margin when the row starts at `l` and up to
        // 2m piles may be taken.
        let mut f = vec![vec![0; n + 2]; n + 1];
        for l in (0..n).rev() {
            for m in 1..=l.max(1) {
                let (mut taken, mut best) = (0, i64::MIN);
                for k in 1..=(n - l).min(2 * m) {
                    taken += i64::from(piles[l + k - 1]);
                    best = best.max(taken - f[l + k][m.max(k)]);
                }
                f[l][m] = best;
            }
        }
        f[0][1]
    }
    // ANCHOR_END: solver
}
