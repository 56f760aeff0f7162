//! WRONG on purpose: Bob's reply is chosen to suit Alice.

// ANCHOR: main
/// The stones that the mover collects from piles `l` to `r`.
fn score(piles: &[i32], l: usize, r: usize) -> i64 {
    let (left, right) = (i64::from(piles[l]), i64::from(piles[r]));
    if r - l < 2 {
        return left.max(right);
    }
    let middle = score(piles, l + 1, r - 1);
    let after_left = middle.max(score(piles, l + 2, r));
    let after_right = middle.max(score(piles, l, r - 2));
    (left + after_left).max(right + after_right)
}

pub fn margin(piles: &[i32]) -> i64 {
    let mut total = 0;
    for &pile in piles {
        total += i64::from(pile);
    }
    let alice = score(piles, 0, piles.len() - 1);
    let bob = total - alice;
    alice - bob
}

fn main() {
    println!("expected 1, got {}", margin(&[1, 1, 2, 3]));
    println!("expected 1, got {}", margin(&[2, 2, 2, 3]));
}
// ANCHOR_END: main
