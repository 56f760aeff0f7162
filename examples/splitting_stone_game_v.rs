//! Stone Game V on the chapter's example and the running one.

use stone_game::intervals::stone_game_v::score;

// ANCHOR: main
fn main() {
    for piles in [vec![6, 1, 3, 1, 2], vec![3, 7, 2, 3]] {
        println!("{piles:?}: {}", score(&piles));
    }
}
// ANCHOR_END: main
