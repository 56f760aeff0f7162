//! One row, merged in groups of three sizes, one of which cannot finish.

use stone_game::intervals::merge_stones::cost;

// ANCHOR: main
fn main() {
    let piles = [4, 3, 2, 1, 2, 3, 4];
    for k in [3, 4, 5] {
        println!("{piles:?}, k = {k}: {:?}", cost(&piles, k));
    }
}
// ANCHOR_END: main
