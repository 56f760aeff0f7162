//! Merging, held against a brute force on every small row.

use stone_game::merging::cost;

// ANCHOR: main
/// The least cost of merging, found by trying every merge at every step.
fn brute_force(piles: &[i32]) -> i64 {
    if piles.len() <= 1 {
        return 0;
    }
    let mut best = i64::MAX;
    for i in 0..piles.len() - 1 {
        let mut next = piles.to_vec();
        next[i] += next[i + 1];
        next.remove(i + 1);
        best = best.min(i64::from(next[i]) + brute_force(&next));
    }
    best
}

/// Tests this row, and every way to grow it to six piles of 1 to 4.
/// Returns the number of rows tested.
fn test_from(piles: &[i32]) -> usize {
    assert_eq!(cost(piles), brute_force(piles), "on {piles:?}");
    let mut tested = 1;
    if piles.len() < 6 {
        for pile in 1..=4 {
            let mut longer = piles.to_vec();
            longer.push(pile);
            tested += test_from(&longer);
        }
    }
    tested
}

fn main() {
    println!("They agree on all {} rows.", test_from(&[]));
}
// ANCHOR_END: main
