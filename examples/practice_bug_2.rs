//! WRONG on purpose: the taken pile is counted twice.

// ANCHOR: main
/// The mover's stones: the pile taken, plus what the opponent does not get.
fn mover(piles: &[i64]) -> i64 {
    let (n, total) = (piles.len(), piles.iter().sum::<i64>());
    if n <= 1 {
        return total;
    }
    let take_left = piles[0] + total - mover(&piles[1..]);
    let take_right = piles[n - 1] + total - mover(&piles[..n - 1]);
    take_left.max(take_right)
}

pub fn margin(piles: &[i32]) -> i64 {
    let piles: Vec<i64> = piles.iter().map(|&pile| i64::from(pile)).collect();
    2 * mover(&piles) - piles.iter().sum::<i64>()
}

fn main() {
    for (piles, right) in [(vec![7], 7), (vec![1, 2], 1)] {
        println!("{piles:?}: got {}, right {right}", margin(&piles));
    }
}
// ANCHOR_END: main
