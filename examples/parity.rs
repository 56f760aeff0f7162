//! The parity strategy against a Bob who always takes the left end, and against
//! one who always takes the right.

#[path = "../src/parity/plan.rs"]
mod plan;

use plan::{choose, even_minus_odd};

// ANCHOR: main
/// Plays the strategy against a Bob who always takes the same end.
fn play(piles: &[i32], bobs_end: &str) {
    let plan = even_minus_odd(piles);
    let (mut l, mut r) = (0, piles.len() - 1);
    let mut scores = [0, 0];
    let mut player = 0;
    while l <= r {
        let bobs_move = if bobs_end == "left" { l } else { r };
        let index = if player == 0 { choose(plan, l, r) } else { bobs_move };
        scores[player] += piles[index];
        player = 1 - player;
        if index == l {
            l += 1;
        } else {
            r -= 1;
        }
    }
    println!("Bob keeps {bobs_end}: Alice {}, Bob {}", scores[0], scores[1]);
}

fn main() {
    play(&[4, 8, 3, 1, 9, 6], "left");
    play(&[4, 8, 3, 1, 9, 6], "right");
}
// ANCHOR_END: main
