//! A perfect game, read back from the table.

use stone_game::table::moves;

// ANCHOR: main
fn main() {
    let piles = [3, 7, 2, 3];
    for (turn, index) in moves(&piles).into_iter().enumerate() {
        let player = ["Alice", "Bob"][turn % 2];
        println!("{player} takes pile {index}: {} stones", piles[index]);
    }
}
// ANCHOR_END: main
