//! A submission for LeetCode 877.

use stone_game::one_row::margin;

// ANCHOR: main
impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        margin(&piles) > 0
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for piles in [vec![5, 3, 4, 5], vec![3, 7, 2, 3]] {
        println!("{piles:?}: {}", Solution::stone_game(piles.clone()));
    }
}
// ANCHOR_END: judge
