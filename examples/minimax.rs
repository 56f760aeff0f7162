//! The margins that `minimax` gives on two wins and a loss.

use stone_game::minimax::margin;

// ANCHOR: main
fn main() {
    println!("margin {}", margin(&[5, 3, 4, 5]));
    println!("margin {}", margin(&[3, 7, 2, 3]));
    println!("margin {}", margin(&[1, 3, 1]));
}
// ANCHOR_END: main
