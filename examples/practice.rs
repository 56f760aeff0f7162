//! A differential test, with a solution for the reader to replace.

// ANCHOR: main
use std::collections::VecDeque;

/// PUT YOUR SOLUTION HERE: Alice's stones minus Bob's.
/// This stand-in is wrong. It always takes the larger end.
fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    if n == 0 {
        return 0;
    }
    if piles[0] >= piles[n - 1] {
        i64::from(piles[0]) - margin(&piles[1..])
    } else {
        i64::from(piles[n - 1]) - margin(&piles[..n - 1])
    }
}

/// Tries every game. That is slow, but hard to get wrong.
pub fn brute_force(piles: &[i32]) -> i64 {
    let n = piles.len();
    if n == 0 {
        return 0;
    }
    let take_left = i64::from(piles[0]) - brute_force(&piles[1..]);
    let take_right = i64::from(piles[n - 1]) - brute_force(&piles[..n - 1]);
    take_left.max(take_right)
}

fn main() {
    // Every row of up to eight piles of 1, 2 or 3, shortest first.
    let mut rows = VecDeque::from([vec![1], vec![2], vec![3]]);
    while let Some(row) = rows.pop_front() {
        let (yours, right) = (margin(&row), brute_force(&row));
        if yours != right {
            println!("wrong on {row:?}: yours {yours}, right {right}");
            return;
        }
        if row.len() < 8 {
            for pile in 1..=3 {
                let mut longer = row.clone();
                longer.push(pile);
                rows.push_back(longer);
            }
        }
    }
    println!("right on every row tried");
}
// ANCHOR_END: main
