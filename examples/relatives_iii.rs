//! Stone Game III on its official examples.

use stone_game::relatives::stone_game_iii::margin;

// ANCHOR: main
fn main() {
    for piles in [[1, 2, 3, 7], [1, 2, 3, -9], [1, 2, 3, 6]] {
        let lead = margin(&piles);
        let verdict = match lead {
            1.. => "Alice",
            0 => "Tie",
            _ => "Bob",
        };
        println!("{piles:?}: margin {lead}, {verdict}");
    }
}
// ANCHOR_END: main
