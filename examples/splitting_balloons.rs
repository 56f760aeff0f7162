//! A submission for LeetCode 312, Burst Balloons.

use stone_game::intervals::balloons::coins;

// ANCHOR: main
impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        coins(&nums) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for balloons in [vec![3, 1, 5, 8], vec![3, 7, 2, 3]] {
        println!("{balloons:?}: {}", Solution::max_coins(balloons.clone()));
    }
}
// ANCHOR_END: judge
