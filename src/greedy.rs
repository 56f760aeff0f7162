//! The tempting strategy that is **not** perfect: take the larger end.
//!
//! ```
//! // Alice takes the 2 and uncovers the 3. She loses a row that she could win.
//! assert_eq!(stone_game::greedy::moves(&[1, 1, 3, 2]), [3, 2, 0, 1]);
//! assert!(stone_game::alice_wins(&[1, 1, 3, 2]));
//! ```

// ANCHOR: moves
/// The game in which both players take the larger end, or the left of two
/// equal ends: the piles' indices in the order taken, Alice's first.
pub fn moves(piles: &[i32]) -> Vec<usize> {
    let mut moves = Vec::new();
    // An index cannot be negative, so `saturating_sub` stops at 0.
    let (mut l, mut r) = (0, piles.len().saturating_sub(1));
    // One move for each pile.
    for _ in piles {
        if piles[l] >= piles[r] {
            moves.push(l);
            l += 1;
        } else {
            moves.push(r);
            r -= 1;
        }
    }
    moves
}
// ANCHOR_END: moves
