//! A differential test, with a solution for the reader to replace.

// ANCHOR: main
use std::collections::VecDeque;

/// PUT YOUR SOLUTION HERE: Alice's stones minus Bob's.
/// This stand-in is wrong. It always takes the larger end.
fn margin(piles: &[i32]) -> i64 {
    match piles {
        [] => 0,
        [rest @ .., right] if piles[0] < *right => *right as i64 - margin(rest),
        [left, rest @ ..] => *left as i64 - margin(rest),
    }
}

/// Tries every game. That is slow, but hard to get wrong.
pub fn brute_force(piles: &[i32]) -> i64 {
    let n = piles.len();
    if n == 0 {
        return 0;
    }
    let take_left = piles[0] as i64 - brute_force(&piles[1..]);
    let take_right = piles[n - 1] as i64 - brute_force(&piles[..n - 1]);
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
                rows.push_back([row.clone(), vec![pile]].concat());
            }
        }
    }
    println!("right on every row tried");
}
// ANCHOR_END: main
