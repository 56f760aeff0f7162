//! The Stone Game on a ring, where the extra pile does not save Alice.

use stone_game::one_row::margin;

// ANCHOR: main
/// Alice's stones minus Bob's, when her first move may take any pile.
pub fn ring(piles: &[i32]) -> i64 {
    let take = |i: usize| {
        let opened = [&piles[i + 1..], &piles[..i]].concat();
        i64::from(piles[i]) - margin(&opened)
    };
    (0..piles.len()).map(take).max().unwrap_or(0)
}

fn main() {
    let pizza = vec![0, 0, 1, 0, 1, 0, 0, 1, 0, 2, 0, 0, 2, 0, 2];
    for piles in [vec![1, 3, 1], pizza] {
        println!("{piles:?}: margin {}", ring(&piles));
    }
}
// ANCHOR_END: main
