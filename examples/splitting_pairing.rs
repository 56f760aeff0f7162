//! The most pairs in the chapter's row, and in one whose arcs would cross.

use stone_game::intervals::pairing::pairs;

// ANCHOR: main
fn main() {
    for piles in [vec![3, 7, 3, 3, 7], vec![3, 7, 3, 7]] {
        println!("{piles:?}: {}", pairs(&piles));
    }
}
// ANCHOR_END: main
