//! Bug 2, cured: the taken pile is counted once.

// ANCHOR: main
/// The mover's stones: all that the opponent does not get.
pub fn mover(piles: &[i64]) -> i64 {
    let (n, total) = (piles.len(), piles.iter().sum::<i64>());
    if n <= 1 {
        return total;
    }
    total - mover(&piles[1..]).min(mover(&piles[..n - 1]))
}

fn main() {
    println!("Alice gets {}", mover(&[1, 2]));
}
// ANCHOR_END: main
