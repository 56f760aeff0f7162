//! A submission for LeetCode 1039, Minimum Score Triangulation of Polygon.

use stone_game::intervals::triangulation::cost;

// ANCHOR: main
impl Solution {
    pub fn min_score_triangulation(values: Vec<i32>) -> i32 {
        cost(&values) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for corners in [vec![2, 1, 3, 4], vec![1, 3, 1, 4, 1, 5]] {
        let least = Solution::min_score_triangulation(corners.clone());
        println!("{corners:?}: {least}");
    }
}
// ANCHOR_END: judge
