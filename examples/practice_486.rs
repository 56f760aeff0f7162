//! A submission for LeetCode 486.

use stone_game::one_row::margin;

// ANCHOR: main
impl Solution {
    pub fn predict_the_winner(nums: Vec<i32>) -> bool {
        margin(&nums) >= 0
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for nums in [vec![1, 5, 2], vec![1, 5, 233, 7], vec![5, 10, 3, 2, 4]] {
        println!("{nums:?}: {}", Solution::predict_the_winner(nums.clone()));
    }
}
// ANCHOR_END: judge
