//! Bug 3, cured: the DP finds what parity misses.

use stone_game::one_row::margin;

// ANCHOR: main
fn main() {
    println!("margin {}", margin(&[2, 1, 2, 4]));
}
// ANCHOR_END: main
