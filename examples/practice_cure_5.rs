//! Bug 5, cured: the turn is passed down.

// ANCHOR: main
/// Alice's stones minus Bob's, from here on.
pub fn lead(piles: &[i32], her_turn: bool) -> i64 {
    let Some(last) = piles.len().checked_sub(1) else { return 0 };
    let (left, right) = (i64::from(piles[0]), i64::from(piles[last]));
    let after_left = lead(&piles[1..], !her_turn);
    let after_right = lead(&piles[..last], !her_turn);
    if her_turn {
        (after_left + left).max(after_right + right)
    } else {
        (after_left - left).min(after_right - right)
    }
}

fn main() {
    println!("margin {}", lead(&[1, 3, 1], true));
}
// ANCHOR_END: main
