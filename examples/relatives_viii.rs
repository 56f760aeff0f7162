//! A submission for LeetCode 1872, Stone Game VIII.

use stone_game::relatives::stone_game_viii::margin;

// ANCHOR: main
impl Solution {
    pub fn stone_game_viii(stones: Vec<i32>) -> i32 {
        margin(&stones) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for piles in [vec![3, -7, -3, 2], vec![-1, 2, -3, 4, -5]] {
        let lead = Solution::stone_game_viii(piles.clone());
        println!("{piles:?}: margin {lead}");
    }
}
// ANCHOR_END: judge
