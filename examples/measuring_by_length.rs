//! The by-length solver on both sides of its guard.

use stone_game::by_length::margin;

// ANCHOR: main
fn main() {
    println!("narrow: {}", margin(&[3, 7, 2, 3]));
    println!("wide: {}", margin(&[i32::MAX, i32::MIN]));
}
// ANCHOR_END: main
