//! Fuse the peaks, then take the larger end: O(n) time and space, with no
//! recursion and no size limit. The method is Tomasz Idziaszek's.
//!
//! ```
//! assert_eq!(stone_game::linear::margin(&[4, 7, 2, 9, 5, 2]), 7);
//! ```

// ANCHOR: solver
/// Alice's stones minus Bob's under perfect play.
pub fn margin(piles: &[i32]) -> i64 {
    // Fuse each peak as soon as it appears, so the stack never holds one.
    let mut stack = vec![0_i64; piles.len()];
    let mut height = 0;
    for &pile in piles {
        let mut y = i64::from(pile);
        while let [.., x, m] = stack[..height] {
            if m < x.max(y) {
                break;
            }
            y += x - m;
            height -= 2;
        }
        stack[height] = y;
        height += 1;
    }

    // What is left is a valley, where the larger end is always a best move.
    let mut valley = &stack[..height];
    let (mut margin, mut sign) = (0, 1);
    while let (Some(&left), Some(&right)) = (valley.first(), valley.last()) {
        margin += sign * left.max(right);
        sign = -sign;
        let last = valley.len() - 1;
        valley = if left >= right { &valley[1..] } else { &valley[..last] };
    }
    margin
}
// ANCHOR_END: solver
