//! Stone Game VII, III and II against brute forces that keep both scores.

use crate::support::{EXTREMES, every_row, rows, seeded, total};
use proptest::prelude::*;
use stone_game::relatives::{stone_game_ii, stone_game_iii, stone_game_vii};

#[path = "../../examples/relatives_disguise.rs"]
#[allow(dead_code, reason = "its `main` is run as a listing")]
mod disguise;

/// The mover's score and the other's, after the move that leaves the mover
/// furthest ahead. A move is its points and the scores from there on.
fn best(moves: impl Iterator<Item = (i64, (i64, i64))>) -> (i64, i64) {
    moves
        .map(|(points, (theirs, mine))| (points + mine, theirs))
        .max_by_key(|(mine, theirs)| mine - theirs)
        .unwrap_or((0, 0))
}

fn brute_vii(piles: &[i32]) -> (i64, i64) {
    let ends = [piles.split_first(), piles.split_last()].into_iter().flatten();
    best(ends.map(|(_, rest)| (total(rest), brute_vii(rest))))
}

fn brute_iii(piles: &[i32]) -> (i64, i64) {
    let splits = (1..=3).filter_map(|k| piles.split_at_checked(k));
    best(splits.map(|(taken, rest)| (total(taken), brute_iii(rest))))
}

fn brute_ii(piles: &[i32], m: usize) -> (i64, i64) {
    let splits = (1..=2 * m).filter_map(|k| piles.split_at_checked(k));
    best(splits.map(|(taken, rest)| {
        (total(taken), brute_ii(rest, m.max(taken.len())))
    }))
}

fn assert_match_the_brute_forces(piles: &[i32]) {
    let lead = |(alice, bob): (i64, i64)| alice - bob;
    assert_eq!(
        stone_game_vii::margin(piles),
        lead(brute_vii(piles)),
        "{piles:?}"
    );
    assert_eq!(
        stone_game_iii::margin(piles),
        lead(brute_iii(piles)),
        "{piles:?}"
    );
    assert_eq!(
        stone_game_ii::margin(piles),
        lead(brute_ii(piles, 1)),
        "{piles:?}"
    );
}

#[test]
fn every_small_row() {
    for piles in
        [every_row(&[-2, 0, 1, 5], 6), every_row(&EXTREMES, 5)].concat()
    {
        assert_match_the_brute_forces(&piles);
    }
}

#[test]
fn the_official_examples() {
    assert_eq!(stone_game_vii::margin(&[5, 3, 1, 4, 2]), 6);
    assert_eq!(stone_game_vii::margin(&[7, 90, 5, 1, 100, 10, 10, 2]), 122);
    assert_eq!(stone_game_iii::margin(&[1, 2, 3, 7]), -1);
    assert_eq!(stone_game_iii::margin(&[1, 2, 3, -9]), 15);
    assert_eq!(stone_game_iii::margin(&[1, 2, 3, 6]), 0);
    assert_eq!(stone_game_ii::margin(&[2, 7, 9, 4, 4]), 10 - 16);
    assert_eq!(stone_game_ii::margin(&[1, 2, 3, 4, 5, 100]), 104 - 11);
}

#[test]
fn the_judges_largest_rows() {
    // Bob removes half of the equal piles.
    assert_eq!(stone_game_vii::margin(&[1000; 1000]), 500_000);
    // Each takes three until two are left, on Alice's turn.
    assert_eq!(stone_game_iii::margin(&vec![1000; 50_000]), 2000);
    let ones = stone_game_ii::margin(&[1; 100]);
    assert_eq!(stone_game_ii::margin(&[10_000; 100]), 10_000 * ones);
}

#[test]
fn the_disguise_holds_on_every_small_row() {
    for piles in
        [every_row(&[-2, 0, 1, 5], 7), every_row(&EXTREMES, 6)].concat()
    {
        assert_eq!(
            disguise::margin_vii(&piles),
            stone_game_vii::margin(&piles)
        );
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn random_rows(piles in rows(13)) {
        assert_match_the_brute_forces(&piles);
    }

    #[test]
    fn the_disguise_holds_on_longer_rows(piles in rows(200)) {
        prop_assert_eq!(disguise::margin_vii(&piles), stone_game_vii::margin(&piles));
    }
}
