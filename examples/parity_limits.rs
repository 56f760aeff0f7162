//! The rows that parity underrates or refuses, solved exactly.

use stone_game::one_row::margin;

// ANCHOR: main
fn main() {
    for piles in [vec![2, 1, 2, 4], vec![1, 3, 1], vec![1, 2, 2, 1]] {
        println!("{piles:?}: margin {}", margin(&piles));
    }
}
// ANCHOR_END: main
