//! WRONG on purpose: the turn is read from the piles that remain.

// ANCHOR: main
/// Alice's stones minus Bob's, from here on.
pub fn margin(piles: &[i32]) -> i64 {
    let Some(last) = piles.len().checked_sub(1) else { return 0 };
    let (left, right) = (i64::from(piles[0]), i64::from(piles[last]));
    let after_left = margin(&piles[1..]);
    let after_right = margin(&piles[..last]);
    if last % 2 == 1 {
        (after_left + left).max(after_right + right)
    } else {
        (after_left - left).min(after_right - right)
    }
}

fn main() {
    for (piles, right) in [(vec![3, 7, 2, 3], 5), (vec![1, 3, 1], -1)] {
        println!("{piles:?}: got {}, right {right}", margin(&piles));
    }
}
// ANCHOR_END: main
