//! The one-row solver on the running example.

use stone_game::one_row::margin;

// ANCHOR: main
fn main() {
    println!("{}", margin(&[3, 7, 2, 3]));
}
// ANCHOR_END: main
