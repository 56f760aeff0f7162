//! The most pairs in the chapter's row, and in one whose arcs would cross.

use stone_game::intervals::pairing::pairs;

// ANCHOR: main
fn main() {
    println!("pairs: {}", pairs(&[3, 7, 3, 3, 7]));
    println!("pairs: {}", pairs(&[3, 7, 3, 7]));
}
// ANCHOR_END: main
