//! LeetCode 1872: a move takes two or more piles from the front, scores their
//! sum, and puts it back as one pile. O(n) time and O(1) space.
//!
//! ```
//! use stone_game::relatives::stone_game_viii;
//!
//! assert_eq!(stone_game_viii::margin(&[-1, 2, -3, 4, -5]), 5);
//! ```

/// The longest row that `margin` accepts, well short of any overflow.
const LIMIT: usize = 100_000_000;

/// Alice's score minus Bob's in Stone Game VIII under perfect play; 0 for fewer
/// than two piles.
///
/// # Panics
///
/// On more than 100,000,000 piles.
pub fn margin(piles: &[i32]) -> i64 {
    assert!(
        piles.len() <= LIMIT,
        "Stone Game VIII takes at most {LIMIT} piles"
    );
    unguarded::margin(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// Alice's score minus Bob's in Stone Game VIII under perfect play.
    pub fn margin(piles: &[i32]) -> i64 {
        let n = piles.len();
        if n < 2 {
            return 0;
        }
        let mut prefix: i64 = piles.iter().map(|&pile| i64::from(pile)).sum();
        let mut best = prefix;
        for i in (1..n - 1).rev() {
            prefix -= i64::from(piles[i + 1]);
            // `prefix` is now P[i], and `best` is still g(i + 1).
            let end_here = prefix - best;
            best = best.max(end_here);
        }
        best
    }
    // ANCHOR_END: solver
}
