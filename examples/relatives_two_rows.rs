//! The game of two rows, on which the smaller pile is the better move.

use stone_game::relatives::two_rows::margin;

// ANCHOR: main
fn main() {
    println!("margin {}", margin(&[5, 9], &[4, 2, 1]));
}
// ANCHOR_END: main
