//! Every solver on the book's rows and on every small row.

use crate::support::{EXTREMES, SOLVERS, every_row, oracle, replay};
use stone_game::{alice_wins, scores, table};

fn assert_exact(piles: &[i32], (alice, bob): (i64, i64)) {
    for (name, margin) in SOLVERS {
        assert_eq!(margin(piles), alice - bob, "{name} on {piles:?}");
    }
    assert_eq!(scores(piles), (alice, bob), "{piles:?}");
    assert_eq!(alice_wins(piles), alice > bob, "{piles:?}");
    assert_eq!(replay(piles, &table::moves(piles)), (alice, bob), "{piles:?}");
}

#[test]
fn rows_worked_in_the_prose() {
    let worked: &[(&[i32], (i64, i64))] = &[
        (&[], (0, 0)),
        (&[5, 3, 4, 5], (9, 8)),
        (&[3, 7, 2, 3], (10, 5)),
        (&[7, 2, 3], (9, 3)),
        (&[3, 7, 2], (5, 7)),
        (&[1, 1, 3, 2], (4, 3)),
        (&[1, 1, 2, 3], (4, 3)),
        (&[2, 1, 2, 4], (6, 3)),
        (&[1, 3, 1], (2, 3)),
        (&[1, 2], (2, 1)),
        (&[2, 2], (2, 2)),
        (&[1, 2, 2, 1], (3, 3)),
        (&[2, 1, 2, 3], (5, 3)),
        (&[4, 8, 3, 1, 9, 6], (16, 15)),
        (&[1, 5, 1, 1], (6, 2)),
        (&[2, 9, 4], (6, 9)),
        (&[-1, -5], (-1, -5)),
        (&[4, 1, 6], (7, 4)),
        (&[5, 10, 3, 2, 4], (12, 12)),
        (&[4, 7, 2, 9, 5, 2], (18, 11)),
        (&[-5, 2], (2, -5)),
        (&[1, 4, 5, 6, 2], (8, 10)),
        (&[3, 5, 4, 8, 1], (8, 13)),
        (&[9, 6, 2, 3, 7], (17, 10)),
        (&[5, 1, 3], (6, 3)),
        (&[7], (7, 0)),
    ];
    for &(piles, expected) in worked {
        assert_eq!(oracle(piles), expected, "the oracle on {piles:?}");
        assert_exact(piles, expected);
    }
}

#[test]
fn imperfect_games_worked_in_the_prose() {
    assert_eq!(replay(&[5, 3, 4, 5], &[0, 1, 3, 2]), (10, 7));
    assert_eq!(replay(&[3, 7, 2, 3], &[0, 1, 3, 2]), (6, 9));
    assert_eq!(replay(&[1, 1, 2, 3], &[3, 0, 2, 1]), (5, 2));
}

#[test]
fn every_small_row() {
    for piles in every_row(&[-2, 0, 1, 2, 5], 6) {
        assert_exact(&piles, oracle(&piles));
    }
}

#[test]
fn every_small_row_of_extreme_values() {
    for piles in every_row(&EXTREMES, 6) {
        assert_exact(&piles, oracle(&piles));
    }
}
