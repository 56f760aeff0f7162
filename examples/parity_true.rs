//! LeetCode 877 in constant time.

// ANCHOR: main
impl Solution {
    pub fn stone_game(_piles: Vec<i32>) -> bool {
        true
    }
}
// ANCHOR_END: main

// ANCHOR: judge
struct Solution;

fn main() {
    for piles in [vec![5, 3, 4, 5], vec![3, 7, 2, 3]] {
        println!("{piles:?}: {}", Solution::stone_game(piles.clone()));
    }
}
// ANCHOR_END: judge
