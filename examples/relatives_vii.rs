//! Stone Game VII on its official examples.

use stone_game::relatives::stone_game_vii::margin;

// ANCHOR: main
fn main() {
    for piles in [vec![5, 3, 1, 4, 2], vec![7, 90, 5, 1, 100, 10, 10, 2]] {
        println!("{piles:?}: {}", margin(&piles));
    }
}
// ANCHOR_END: main
