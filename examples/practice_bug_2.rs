//! WRONG on purpose: the taken pile is counted twice.

// ANCHOR: main
/// The stones in piles `l` to `r`.
fn sum(piles: &[i32], l: usize, r: usize) -> i64 {
    let mut sum = 0;
    for &pile in &piles[l..=r] {
        sum += i64::from(pile);
    }
    sum
}

/// The stones that the mover collects from piles `l` to `r`.
fn score(piles: &[i32], l: usize, r: usize) -> i64 {
    if l == r {
        return i64::from(piles[l]);
    }
    let total = sum(piles, l, r);
    // The pile taken, plus what the opponent does not get.
    let take_left = i64::from(piles[l]) + total - score(piles, l + 1, r);
    let take_right = i64::from(piles[r]) + total - score(piles, l, r - 1);
    take_left.max(take_right)
}

pub fn margin(piles: &[i32]) -> i64 {
    let alice = score(piles, 0, piles.len() - 1);
    let bob = sum(piles, 0, piles.len() - 1) - alice;
    alice - bob
}

fn main() {
    println!("expected 7, got {}", margin(&[7]));
    println!("expected 1, got {}", margin(&[1, 2]));
}
// ANCHOR_END: main
