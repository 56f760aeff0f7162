//! Two greedy players, move by move.

use stone_game::greedy::moves;

// ANCHOR: main
fn main() {
    let piles = [1, 1, 3, 2];
    let mut scores = [0, 0];
    for (turn, index) in moves(&piles).into_iter().enumerate() {
        scores[turn % 2] += piles[index];
        println!("{} takes {}", ["Alice", "Bob"][turn % 2], piles[index]);
    }
    println!("Alice {}, Bob {}", scores[0], scores[1]);
}
// ANCHOR_END: main
