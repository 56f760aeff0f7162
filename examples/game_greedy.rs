//! Two greedy players, move by move.

use stone_game::greedy::moves;

// ANCHOR: main
fn main() {
    let piles = [1, 1, 3, 2];
    let names = ["Alice", "Bob"];
    let mut scores = [0, 0];
    let mut player = 0;
    for index in moves(&piles) {
        println!("{} takes {}", names[player], piles[index]);
        scores[player] += piles[index];
        player = 1 - player;
    }
    println!("Alice {}, Bob {}", scores[0], scores[1]);
}
// ANCHOR_END: main
