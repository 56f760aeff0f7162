//! Perfect games by the ratings, on the running example and the opening row.

use stone_game::linear::moves;

// ANCHOR: main
fn main() {
    for piles in [vec![3, 7, 2, 3], vec![4, 8, 3, 1, 9, 6]] {
        let taken: Vec<i32> = moves(&piles).iter().map(|&i| piles[i]).collect();
        println!("{piles:?} goes in the order {taken:?}");
    }
}
// ANCHOR_END: main
