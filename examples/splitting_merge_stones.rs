//! A submission for LeetCode 1000, Minimum Cost to Merge Stones.

use stone_game::intervals::merge_stones::cost;

// ANCHOR: main
impl Solution {
    pub fn merge_stones(stones: Vec<i32>, k: i32) -> i32 {
        cost(&stones, k as usize).unwrap_or(-1) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    let piles = [4, 3, 2, 1, 2, 3, 4];
    for k in [3, 4, 5] {
        let least = Solution::merge_stones(piles.to_vec(), k);
        println!("{piles:?}, k = {k}: {least}");
    }
}
// ANCHOR_END: judge
