//! WRONG on purpose: the better parity class is taken for the optimum.

// ANCHOR: main
pub fn margin(piles: &[i32]) -> i64 {
    let mut sums = [0, 0];
    for (index, &pile) in piles.iter().enumerate() {
        sums[index % 2] += i64::from(pile);
    }
    sums[0].max(sums[1]) - sums[0].min(sums[1])
}

fn main() {
    for (piles, right) in [([2, 1, 2, 4], 3), ([3, 7, 2, 3], 5)] {
        println!("{piles:?}: got {}, right {right}", margin(&piles));
    }
}
// ANCHOR_END: main
