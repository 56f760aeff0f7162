//! The longest palindromes in two words.

use stone_game::intervals::palindrome::length;

// ANCHOR: main
fn main() {
    for word in ["pebble", "stones"] {
        println!("{word}: {}", length(word));
    }
}
// ANCHOR_END: main
