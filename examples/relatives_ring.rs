//! The Stone Game on a ring, where the extra pile does not save Alice.

use stone_game::relatives::ring::margin;

// ANCHOR: main
/// The name by which the judge tells this game from the first one.
pub fn ring(piles: &[i32]) -> i64 {
    margin(piles)
}

fn main() {
    println!("margin {}", ring(&[4, 1, 3, 1, 3]));
    let pizza = [0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2];
    println!("margin {}", ring(&pizza));
}
// ANCHOR_END: main
