//! The most coins from two rows of balloons.

use stone_game::intervals::balloons::coins;

// ANCHOR: main
fn main() {
    for balloons in [vec![3, 1, 5, 8], vec![3, 7, 2, 3]] {
        println!("{balloons:?}: {}", coins(&balloons));
    }
}
// ANCHOR_END: main
