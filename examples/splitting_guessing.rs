//! A submission for LeetCode 375, Guess Number Higher or Lower II.

use stone_game::intervals::guessing::cost;

// ANCHOR: main
impl Solution {
    pub fn get_money_amount(n: i32) -> i32 {
        cost(n as usize) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for n in [2, 10, 200] {
        println!("1 to {n}: {}", Solution::get_money_amount(n));
    }
}
// ANCHOR_END: judge
