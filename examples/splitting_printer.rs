//! A submission for LeetCode 664, Strange Printer.

use stone_game::intervals::printer::strokes;

// ANCHOR: main
impl Solution {
    pub fn strange_printer(s: String) -> i32 {
        strokes(&s) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for word in ["abaca", "abab"] {
        println!("{word}: {}", Solution::strange_printer(word.into()));
    }
}
// ANCHOR_END: judge
