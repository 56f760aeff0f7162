//! A submission for LeetCode 1406, Stone Game III.

use stone_game::relatives::stone_game_iii::margin;

// ANCHOR: main
impl Solution {
    pub fn stone_game_iii(stone_value: Vec<i32>) -> String {
        let winner = match margin(&stone_value) {
            1.. => "Alice",
            0 => "Tie",
            _ => "Bob",
        };
        winner.to_string()
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for piles in [[1, 2, 3, 7], [1, 2, 3, -9], [1, 2, 3, 6]] {
        let winner = Solution::stone_game_iii(piles.to_vec());
        println!("{piles:?}: margin {}, {winner}", margin(&piles));
    }
}
// ANCHOR_END: judge
