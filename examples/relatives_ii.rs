//! Stone Game II on its official examples.

use stone_game::relatives::stone_game_ii::margin;

// ANCHOR: main
fn main() {
    for piles in [vec![2, 7, 9, 4, 4], vec![1, 2, 3, 4, 5, 100]] {
        let total: i64 = piles.iter().map(|&pile| i64::from(pile)).sum();
        let lead = margin(&piles);
        println!("{piles:?}: margin {lead}, Alice {}", (total + lead) / 2);
    }
}
// ANCHOR_END: main
