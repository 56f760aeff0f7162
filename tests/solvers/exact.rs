//! Every solver against the reference, on small, random and awkward rows.

use crate::support::{EXTREMES, SHAPES, SOLVERS, replay, rows, seeded};
use proptest::proptest;
use stone_game::problems::references::{every_row, game, total};
use stone_game::{alice_wins, by_length, linear, scores, table};

fn assert_exact(piles: &[i32]) {
    let (alice, bob) = game(piles);
    for (name, margin) in SOLVERS {
        if name != "minimax" || piles.len() <= 12 {
            assert_eq!(margin(piles), alice - bob, "{name} on {piles:?}");
        }
    }
    assert_eq!(scores(piles), (alice, bob), "{piles:?}");
    assert_eq!(alice_wins(piles), alice > bob, "{piles:?}");
    for moves in [table::moves(piles), linear::moves(piles)] {
        assert_eq!(replay(piles, &moves), (alice, bob), "{piles:?}");
    }
}

#[test]
fn every_small_row() {
    let sets: [(&[i32], usize); 3] =
        [(&[-2, 0, 1, 2, 5], 6), (&EXTREMES, 6), (&[-1, 0, 2], 10)];
    for (values, longest) in sets {
        every_row(values, longest).iter().for_each(|piles| assert_exact(piles));
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_rows(short in rows(12), long in rows(90)) {
        assert_exact(&short);
        assert_exact(&long);
    }
}

#[test]
fn long_shapes() {
    for (_, shape) in SHAPES {
        for n in [1000, 1001] {
            assert_exact(&Vec::from_iter((0..n).map(shape)));
        }
    }
}

#[test]
fn both_sides_of_the_narrow_guard() {
    // Signs alternate, so the margin reaches the guard's bound. Past the
    // bound, 32-bit cells would overflow.
    for bound in (-2..=2).map(|over| i64::from(i32::MAX) + over) {
        let mut piles: Vec<i32> = [1_000_000, -1_000_000].repeat(20);
        piles[0] += i32::try_from(bound - 40_000_000).unwrap();
        assert_eq!(by_length::margin(&piles), bound);
        piles.insert(0, 0);
        assert_exact(&piles);
    }
    assert_eq!(by_length::margin(&[i32::MIN]), i64::from(i32::MIN));
    assert_eq!(by_length::margin(&[0, i32::MIN]), 1 << 31);
}

#[test]
fn the_linear_solvers_take_a_million_extreme_piles() {
    let piles = [i32::MAX, i32::MIN].repeat(500_000);
    let alice = 500_000 * i64::from(i32::MAX);
    assert_eq!(scores(&piles), (alice, total(&piles) - alice));
    assert_eq!(linear::margin(&piles), 2 * alice - total(&piles));
    assert_eq!(replay(&piles, &linear::moves(&piles)), scores(&piles));
}
