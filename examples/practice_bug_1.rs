//! WRONG on purpose: Bob's reply is chosen to suit Alice.

// ANCHOR: main
/// The most stones that Alice can collect, on her turn.
fn alice(piles: &[i32]) -> i64 {
    let bob = |rest: &[i32]| match rest.len() {
        0 => 0,
        n => alice(&rest[1..]).max(alice(&rest[..n - 1])),
    };
    let Some(last) = piles.len().checked_sub(1) else { return 0 };
    let take_left = i64::from(piles[0]) + bob(&piles[1..]);
    let take_right = i64::from(piles[last]) + bob(&piles[..last]);
    take_left.max(take_right)
}

pub fn margin(piles: &[i32]) -> i64 {
    let total: i64 = piles.iter().map(|&pile| i64::from(pile)).sum();
    2 * alice(piles) - total
}

fn main() {
    for (piles, right) in [([1, 1, 2, 3], 1), ([2, 2, 2, 3], 1)] {
        println!("{piles:?}: got {}, right {right}", margin(&piles));
    }
}
// ANCHOR_END: main
