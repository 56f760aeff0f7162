//! Stone Game VII in linear time, as the first game on negated piles.

use stone_game::linear::margin;

// ANCHOR: negated
/// The margin of the row with every pile negated.
fn negated_margin(piles: &[i32]) -> i64 {
    // -pile can overflow and -1 - pile cannot. The extra -1 on every pile
    // costs Alice one stone if the count is odd, so give that back.
    let lowered: Vec<i32> = piles.iter().map(|&pile| -1 - pile).collect();
    margin(&lowered) + i64::from(piles.len() % 2 == 1)
}
// ANCHOR_END: negated

// ANCHOR: main
/// Alice's score minus Bob's in Stone Game VII, in O(n).
pub fn margin_vii(piles: &[i32]) -> i64 {
    let total: i64 = piles.iter().map(|&pile| i64::from(pile)).sum();
    (total + negated_margin(piles)) / 2
}

fn main() {
    for piles in [vec![5, 3, 1, 4, 2], vec![7, 90, 5, 1, 100, 10, 10, 2]] {
        println!("{piles:?}: {}", margin_vii(&piles));
    }
}
// ANCHOR_END: main
