//! The parity strategy against every sequence of replies.

use stone_game::parity::Strategy;

// ANCHOR: main
/// Alice's final lead in each game that Bob can choose, on piles `l` to `r`.
fn games(plan: Strategy, piles: &[i32], l: usize, r: usize) -> Vec<i32> {
    let alice = plan.choose(l, r);
    let (l, r) = if alice == l { (l + 1, r) } else { (l, r - 1) };
    if l == r {
        return vec![piles[alice] - piles[l]];
    }
    let mut all = Vec::new();
    // Bob's two replies: the pile that he takes, and the ends that he leaves.
    for (bob, l, r) in [(l, l + 1, r), (r, l, r - 1)] {
        for rest in games(plan, piles, l, r) {
            all.push(piles[alice] - piles[bob] + rest);
        }
    }
    all
}

fn main() {
    for piles in [vec![3, 7, 2, 3], vec![4, 8, 3, 1, 9, 6], vec![2, 1, 2, 4]] {
        let plan = Strategy::new(&piles).unwrap();
        let leads = games(plan, &piles, 0, piles.len() - 1);
        println!("{piles:?}: promised {}, got {leads:?}", plan.lead());
    }
    for piles in [vec![1, 3, 1], vec![1, 2, 2, 1]] {
        println!("{piles:?}: {:?}", Strategy::new(&piles));
    }
}
// ANCHOR_END: main
