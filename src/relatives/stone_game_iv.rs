//! LeetCode 1510: a move takes a square number of stones from one heap, and a
//! player who cannot move loses. O(n√n) time and O(n) space.
//!
//! ```
//! use stone_game::relatives::stone_game_iv;
//!
//! assert!(stone_game_iv::alice_wins(4));
//! assert!(!stone_game_iv::alice_wins(7));
//! ```

/// The largest heap that `alice_wins` accepts: under a billion moves to try.
const LIMIT: usize = 1_000_000;

/// Whether Alice wins Stone Game IV on a heap of `n` stones.
///
/// # Panics
///
/// On more than 1,000,000 stones.
pub fn alice_wins(n: usize) -> bool {
    assert!(n <= LIMIT, "Stone Game IV takes at most {LIMIT} stones");
    unguarded::alice_wins(n)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// Whether Alice wins Stone Game IV on a heap of `n` stones.
    pub fn alice_wins(n: usize) -> bool {
        // won[heap] says whether the mover wins with that many stones left.
        let mut won = vec![false; n + 1];
        for heap in 1..=n {
            for k in 1..=heap.isqrt() {
                if !won[heap - k * k] {
                    won[heap] = true;
                    break;
                }
            }
        }
        won[n]
    }
    // ANCHOR_END: solver
}
