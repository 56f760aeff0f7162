//! The fewest strokes for two words.

use stone_game::intervals::printer::strokes;

// ANCHOR: main
fn main() {
    for word in ["abaca", "abab"] {
        println!("{word}: {}", strokes(word));
    }
}
// ANCHOR_END: main
