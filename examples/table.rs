//! The table's margin on the running example.

use stone_game::table::margin;

// ANCHOR: main
fn main() {
    println!("margin {}", margin(&[3, 7, 2, 3]));
}
// ANCHOR_END: main
