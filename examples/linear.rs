//! The linear solver on the traced row, and on a million piles.

use stone_game::linear::margin;

// ANCHOR: main
fn main() {
    for piles in [vec![6, 2, 5, 7, 8, 3, 4], vec![3, 7, 2, 3], vec![1, 3, 1]] {
        println!("{piles:?}: margin {}", margin(&piles));
    }
    let piles: Vec<i32> = (1..=1_000_000).collect();
    println!("1, 2, ..., 1000000: margin {}", margin(&piles));
}
// ANCHOR_END: main
