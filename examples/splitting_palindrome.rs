//! A submission for LeetCode 516, Longest Palindromic Subsequence.

use stone_game::intervals::palindrome::length;

// ANCHOR: main
impl Solution {
    pub fn longest_palindrome_subseq(s: String) -> i32 {
        length(&s) as i32
    }
}
// ANCHOR_END: main

// ANCHOR: judge
pub struct Solution;

fn main() {
    for word in ["pebble", "stones"] {
        println!(
            "{word}: {}",
            Solution::longest_palindrome_subseq(word.into())
        );
    }
}
// ANCHOR_END: judge
