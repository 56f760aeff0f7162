//! A submission for LeetCode 1563, Stone Game V.

use stone_game::intervals::stone_game_v::score;

// ANCHOR: main
impl Solution {
    pub fn stone_game_v(stone_value: Vec<i32>) -> i32 {
        score(&stone_value) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for piles in [vec![6, 1, 3, 1, 2], vec![3, 7, 2, 3]] {
        println!("{piles:?}: {}", Solution::stone_game_v(piles.clone()));
    }
}
// ANCHOR_END: judge
