//! A perfect game, read back from the table.

use stone_game::table::moves;

// ANCHOR: main
fn main() {
    let piles = [3, 7, 2, 3];
    let mut player = "Alice";
    for index in moves(&piles) {
        println!("{player} takes pile {index}: {} stones", piles[index]);
        player = if player == "Alice" { "Bob" } else { "Alice" };
    }
}
// ANCHOR_END: main
