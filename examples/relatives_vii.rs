//! A submission for LeetCode 1690, Stone Game VII.

use stone_game::relatives::stone_game_vii::margin;

// ANCHOR: main
impl Solution {
    pub fn stone_game_vii(stones: Vec<i32>) -> i32 {
        margin(&stones) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for piles in [vec![5, 3, 1, 4, 2], vec![7, 90, 5, 1, 100, 10, 10, 2]] {
        println!("{piles:?}: {}", Solution::stone_game_vii(piles.clone()));
    }
}
// ANCHOR_END: judge
