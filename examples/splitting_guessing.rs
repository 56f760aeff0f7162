//! The money needed to find a number, for three ranges.

use stone_game::intervals::guessing::cost;

// ANCHOR: main
fn main() {
    for n in [2, 10, 200] {
        println!("1 to {n}: {}", cost(n));
    }
}
// ANCHOR_END: main
