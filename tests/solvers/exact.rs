//! Every solver on every small row.

use crate::support::{EXTREMES, SOLVERS, replay};
use stone_game::problems::references::{every_row, game};
use stone_game::{alice_wins, linear, scores, table};

fn assert_exact(piles: &[i32]) {
    let (alice, bob) = game(piles);
    for (name, margin) in SOLVERS {
        assert_eq!(margin(piles), alice - bob, "{name} on {piles:?}");
    }
    assert_eq!(scores(piles), (alice, bob), "{piles:?}");
    assert_eq!(alice_wins(piles), alice > bob, "{piles:?}");
    for moves in [table::moves(piles), linear::moves(piles)] {
        assert_eq!(replay(piles, &moves), (alice, bob), "{piles:?}");
    }
}

#[test]
fn every_small_row() {
    for piles in every_row(&[-2, 0, 1, 2, 5], 6) {
        assert_exact(&piles);
    }
}

#[test]
fn every_small_row_of_extreme_values() {
    for piles in every_row(&EXTREMES, 6) {
        assert_exact(&piles);
    }
}
