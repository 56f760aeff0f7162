//! LeetCode 1406: a move takes one, two or three piles from the front.
//! O(n) time and space, with no recursion.
//!
//! ```
//! use stone_game::relatives::stone_game_iii;
//!
//! assert_eq!(stone_game_iii::margin(&[1, 2, 3, 7]), -1);
//! ```

// ANCHOR: solver
/// Alice's stones minus Bob's in Stone Game III under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    // f[l] is the margin of the player to move when the row starts at `l`.
    let mut f = vec![0; n + 1];
    for l in (0..n).rev() {
        let (mut taken, mut best) = (0, i64::MIN);
        for k in 1..=(n - l).min(3) {
            taken += i64::from(piles[l + k - 1]);
            best = best.max(taken - f[l + k]);
        }
        f[l] = best;
    }
    f[0]
}
// ANCHOR_END: solver
