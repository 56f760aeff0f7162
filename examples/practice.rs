//! The checker, with a solution for the reader to replace.

mod checker {
    pub use stone_game::practice::check;
}

// ANCHOR: main
/// PUT YOUR SOLUTION HERE: Alice's stones minus Bob's, and 0 for no piles.
/// This stand-in is wrong. It always takes the larger end.
// For an `impl Solution` that returns the margin, add `struct Solution;`
// and make the body `Solution::stone_game(piles.to_vec()).into()`.
fn margin(piles: &[i32]) -> i64 {
    match piles {
        [] => 0,
        [left, .., right] if left < right => {
            i64::from(*right) - margin(&piles[..piles.len() - 1])
        }
        [left, rest @ ..] => i64::from(*left) - margin(rest),
    }
}

fn main() {
    println!("{}", checker::check(margin));
}
// ANCHOR_END: main
