//! The verdicts of `one_row` on two wins, the empty row and a loss.

use stone_game::one_row::margin;

// ANCHOR: main
fn main() {
    for piles in [vec![5, 3, 4, 5], vec![3, 7, 2, 3], vec![], vec![1, 3, 1]] {
        let lead = margin(&piles);
        println!("{piles:?}: margin {lead}, Alice wins: {}", lead > 0);
    }
}
// ANCHOR_END: main
