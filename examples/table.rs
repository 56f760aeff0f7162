//! The table's margin, and the perfect game read back from it.

use stone_game::table::{margin, moves};

// ANCHOR: main
fn main() {
    let piles = [3, 7, 2, 3];
    println!("margin {}", margin(&piles));
    for (turn, index) in moves(&piles).into_iter().enumerate() {
        let player = ["Alice", "Bob"][turn % 2];
        println!("{player} takes pile {index}: {} stones", piles[index]);
    }
}
// ANCHOR_END: main
