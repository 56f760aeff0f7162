//! A submission for LeetCode 1510, Stone Game IV.

use stone_game::relatives::stone_game_iv::alice_wins;

// ANCHOR: main
impl Solution {
    pub fn winner_square_game(n: i32) -> bool {
        alice_wins(n as usize)
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    print!("Lost heaps up to 40:");
    for heap in 0..=40 {
        if !Solution::winner_square_game(heap) {
            print!(" {heap}");
        }
    }
    println!();
}
// ANCHOR_END: judge
