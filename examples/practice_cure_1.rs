//! Bug 1, cured: Bob's reply is the worst for Alice.

// ANCHOR: main
/// The most stones that Alice can collect, on her turn.
pub fn alice(piles: &[i32]) -> i64 {
    let bob = |rest: &[i32]| match rest.len() {
        0 => 0,
        n => alice(&rest[1..]).min(alice(&rest[..n - 1])),
    };
    let Some(last) = piles.len().checked_sub(1) else { return 0 };
    let take_left = i64::from(piles[0]) + bob(&piles[1..]);
    let take_right = i64::from(piles[last]) + bob(&piles[..last]);
    take_left.max(take_right)
}

fn main() {
    println!("Alice gets {}", alice(&[1, 1, 2, 3]));
}
// ANCHOR_END: main
