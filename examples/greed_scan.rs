//! The scan on the row that the stack was traced on, and on a million piles.

use stone_game::scan::margin;

// ANCHOR: main
fn main() {
    println!("{}", margin(&[6, 2, 5, 7, 8, 3, 4]));
    println!("{}", margin(&vec![7; 1_000_001]));
}
// ANCHOR_END: main
