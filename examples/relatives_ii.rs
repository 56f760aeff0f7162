//! A submission for LeetCode 1140, Stone Game II.

use stone_game::relatives::stone_game_ii::margin;

// ANCHOR: main
impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let total: i64 = piles.iter().map(|&pile| i64::from(pile)).sum();
        ((total + margin(&piles)) / 2) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for piles in [vec![2, 7, 9, 4, 4], vec![1, 2, 3, 4, 5, 100]] {
        let score = Solution::stone_game_ii(piles.clone());
        println!("{piles:?}: margin {}, Alice {score}", margin(&piles));
    }
}
// ANCHOR_END: judge
