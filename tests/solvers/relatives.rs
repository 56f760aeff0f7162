//! The other games, against brute forces that play out their rules.

use crate::support::{EXTREMES, every_row, oracle, rows, seeded, total};
use proptest::prelude::*;
use std::collections::HashMap;
use stone_game::relatives::{
    ring, stone_game_ii, stone_game_iii, stone_game_iv, stone_game_vii,
    stone_game_viii,
};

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

fn brute_viii(piles: &[i64]) -> (i64, i64) {
    best((2..=piles.len()).map(|k| {
        let sum = piles[..k].iter().sum();
        (sum, brute_viii(&[&[sum], &piles[k..]].concat()))
    }))
}

fn brute_ring(piles: &[i32]) -> (i64, i64) {
    best((0..piles.len()).map(|i| {
        let opened = [&piles[i + 1..], &piles[..i]].concat();
        (i64::from(piles[i]), oracle(&opened))
    }))
}

fn brute_iv(heap: usize) -> bool {
    let squares = (1..=heap.isqrt()).rev().map(|k| k * k);
    !squares.map(|square| heap - square).all(brute_iv)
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
    let wide: Vec<i64> = piles.iter().map(|&pile| pile.into()).collect();
    assert_eq!(
        stone_game_viii::margin(piles),
        lead(brute_viii(&wide)),
        "{piles:?}"
    );
    assert_eq!(ring::margin(piles), lead(brute_ring(piles)), "{piles:?}");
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
fn every_small_heap() {
    for heap in 0..=70 {
        assert_eq!(stone_game_iv::alice_wins(heap), brute_iv(heap), "{heap}");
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
    // Alice takes everything at once.
    let largest = i64::from(i32::MAX);
    assert_eq!(
        stone_game_viii::margin(&vec![i32::MAX; 100_000]),
        100_000 * largest
    );
    // She takes one pile more than Bob.
    assert_eq!(ring::margin(&[i32::MAX; 199]), largest);
}

/// The mover's score in Stone Game II: all that the opponent does not get.
fn score_ii(
    piles: &[i32],
    m: usize,
    known: &mut HashMap<(usize, usize), i64>,
) -> i64 {
    if let Some(&score) = known.get(&(piles.len(), m)) {
        return score;
    }
    let theirs = (1..=piles.len().min(2 * m))
        .map(|k| score_ii(&piles[k..], m.max(k), known));
    let score = total(piles) - theirs.min().unwrap_or(0);
    known.insert((piles.len(), m), score);
    score
}

#[test]
fn stone_game_ii_matches_a_search_for_the_score_at_full_size() {
    let varied = (0..100).map(|i| i * i * i % 9973 + 1).collect();
    for piles in [vec![10_000; 100], varied] {
        let alice = score_ii(&piles, 1, &mut HashMap::new());
        assert_eq!(stone_game_ii::margin(&piles), 2 * alice - total(&piles));
    }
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
