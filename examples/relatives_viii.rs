//! Stone Game VIII on the chapter's example and an official one.

use stone_game::relatives::stone_game_viii::margin;

// ANCHOR: main
fn main() {
    for piles in [vec![3, -7, -3, 2], vec![-1, 2, -3, 4, -5]] {
        println!("{piles:?}: margin {}", margin(&piles));
    }
}
// ANCHOR_END: main
