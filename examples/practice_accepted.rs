//! WRONG on purpose: it adds where it should subtract, and still says `true`.

// ANCHOR: main
impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let mut dp = piles.clone();
        for l in (0..piles.len()).rev() {
            for r in l + 1..piles.len() {
                dp[r] = (piles[l] + dp[r]).max(piles[r] + dp[r - 1]);
            }
        }
        dp[piles.len() - 1] > 0
    }
}
// ANCHOR_END: main

// ANCHOR: judge
struct Solution;

fn main() {
    println!("{}", Solution::stone_game(vec![3, 7, 2, 3]));
}
// ANCHOR_END: judge
