//! WRONG on purpose: the better parity class is taken for the optimum.

// ANCHOR: main
pub fn margin(piles: &[i32]) -> i64 {
    let mut sums = [0, 0];
    for i in 0..piles.len() {
        sums[i % 2] += i64::from(piles[i]);
    }
    (sums[0] - sums[1]).abs()
}

fn main() {
    println!("expected 3, got {}", margin(&[2, 1, 2, 4]));
    println!("expected 5, got {}", margin(&[3, 7, 2, 3]));
}
// ANCHOR_END: main
