//! The cost of merging the running example, and a row that defeats greed.

use stone_game::merging::cost;

// ANCHOR: main
fn main() {
    println!("cost {}", cost(&[3, 7, 2, 3]));
    println!("cost {}", cost(&[3, 5, 2, 6]));
}
// ANCHOR_END: main
