//! The linear solver on the traced row, and on a million piles.

use stone_game::linear::margin;

// ANCHOR: main
fn main() {
    println!("margin {}", margin(&[6, 2, 5, 7, 8, 3, 4]));
    println!("margin {}", margin(&[3, 7, 2, 3]));
    let million: Vec<i32> = (1..=1_000_000).collect();
    println!("margin {}", margin(&million));
}
// ANCHOR_END: main
