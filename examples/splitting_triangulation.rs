//! The cheapest triangulations of two polygons.

use stone_game::intervals::triangulation::cost;

// ANCHOR: main
fn main() {
    for corners in [vec![2, 1, 3, 4], vec![1, 3, 1, 4, 1, 5]] {
        println!("{corners:?}: {}", cost(&corners));
    }
}
// ANCHOR_END: main
