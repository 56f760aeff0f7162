//! The cost of merging the running example, and a row that defeats greed.

use stone_game::merging::cost;

// ANCHOR: main
fn main() {
    for piles in [vec![3, 7, 2, 3], vec![3, 5, 2, 6], vec![1_000_000_000; 3]] {
        println!("{piles:?}: cost {}", cost(&piles));
    }
}
// ANCHOR_END: main
