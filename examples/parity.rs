//! The parity strategy against a Bob who always takes the left end, and against
//! one who always takes the right.

#[path = "../src/parity/plan.rs"]
mod plan;

use plan::{choose, even_minus_odd};

// ANCHOR: main
fn main() {
    let piles = [4, 8, 3, 1, 9, 6];
    let plan = even_minus_odd(&piles);
    for end in ["left", "right"] {
        let (mut l, mut r) = (0, piles.len() - 1);
        let mut scores = [0, 0];
        for turn in 0..piles.len() {
            let bobs = if end == "left" { l } else { r };
            let index = if turn % 2 == 0 { choose(plan, l, r) } else { bobs };
            scores[turn % 2] += piles[index];
            (l, r) = if index == l { (l + 1, r) } else { (l, r - 1) };
        }
        println!("Bob keeps {end}: Alice {}, Bob {}", scores[0], scores[1]);
    }
}
// ANCHOR_END: main
