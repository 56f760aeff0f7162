//! The interval DPs, against brute forces that play out each problem's rules.

use crate::support::{EXTREMES, every_row, rows, seeded, total};
use itertools::Itertools;
use proptest::prelude::*;
use std::collections::HashSet;
use stone_game::intervals::{
    balloons, guessing, merge_stones, pairing, palindrome, printer,
    stone_game_v, triangulation,
};

/// Every word of up to `longest` letters, which take 1, 2 and 4 bytes.
fn every_word(longest: usize) -> Vec<Vec<char>> {
    let letter = |&index: &i32| ['a', 'é', '🪨'][index as usize];
    let rows = every_row(&[0, 1, 2], longest);
    rows.iter().map(|row| row.iter().map(letter).collect()).collect()
}

/// Rows for the problems that multiply, up to the largest numbers allowed.
fn rows_of_factors() -> Vec<Vec<i32>> {
    [every_row(&[0, 1, 2, 5], 6), every_row(&[-100_000, -1, 3, 100_000], 5)]
        .concat()
}

fn without(row: &[i32], index: usize) -> Vec<i32> {
    [&row[..index], &row[index + 1..]].concat()
}

fn burst_in_every_order(row: &[i32]) -> i64 {
    let padded = [&[1], row, &[1]].concat();
    let burst = |(i, three): (usize, &[i32])| {
        let coins: i64 = three.iter().map(|&x| i64::from(x)).product();
        coins + burst_in_every_order(&without(row, i))
    };
    padded.windows(3).enumerate().map(burst).max().unwrap_or(0)
}

#[test]
fn balloons_match_every_order_of_bursts() {
    for row in rows_of_factors() {
        assert_eq!(
            balloons::coins(&row),
            burst_in_every_order(&row),
            "{row:?}"
        );
    }
}

/// Every triangulation can be made by cutting off one corner at a time.
fn cut_off_every_corner(corners: &[i32]) -> i64 {
    let n = corners.len();
    if n < 3 {
        return 0;
    }
    let at = |i: usize| i64::from(corners[i % n]);
    let cut_off = |i: usize| {
        at(i + n - 1) * at(i) * at(i + 1)
            + cut_off_every_corner(&without(corners, i))
    };
    (0..n).map(cut_off).min().unwrap()
}

#[test]
fn triangulation_matches_every_order_of_cuts() {
    for row in rows_of_factors() {
        let least = cut_off_every_corner(&row);
        assert_eq!(triangulation::cost(&row), least, "{row:?}");
    }
}

/// The pages that one more stroke can make of `page`.
fn after_a_stroke(page: &[char]) -> Vec<Vec<char>> {
    let stretches = (0..=page.len()).array_combinations();
    let stroke = |([from, to], letter): ([usize; 2], char)| {
        let mut next = page.to_vec();
        next[from..to].fill(letter);
        next
    };
    stretches.cartesian_product(['a', 'é', '🪨']).map(stroke).collect()
}

#[test]
fn the_printer_matches_a_search_of_every_stroke() {
    for length in 0..=6 {
        let mut pages = vec![vec![' '; length]];
        let mut seen: HashSet<Vec<char>> = pages.iter().cloned().collect();
        let mut words = 0;
        for strokes in 0..=length {
            for page in pages.iter().filter(|page| !page.contains(&' ')) {
                let word = String::from_iter(page);
                assert_eq!(printer::strokes(&word), strokes, "{word}");
                words += 1;
            }
            pages = pages.iter().flat_map(|p| after_a_stroke(p)).collect();
            pages.retain(|page| seen.insert(page.clone()));
        }
        assert_eq!(words, 3_usize.pow(length as u32));
    }
}

#[test]
fn the_palindrome_matches_every_choice_of_letters() {
    for letters in every_word(7) {
        let choices = letters.iter().powerset();
        let palindromes =
            choices.filter(|kept| kept.iter().eq(kept.iter().rev()));
        let longest = palindromes.map(|kept| kept.len()).max();
        let word = String::from_iter(letters);
        assert_eq!(Some(palindrome::length(&word)), longest, "{word}");
    }
}

/// Whether some guess succeeds within `money`, whatever the reply.
fn can_afford(candidates: &[i64], money: i64) -> bool {
    let works = |&guess: &i64| {
        let (lower, higher): (Vec<i64>, Vec<i64>) = candidates
            .iter()
            .filter(|&&number| number != guess)
            .partition(|&&number| number < guess);
        can_afford(&lower, money - guess) && can_afford(&higher, money - guess)
    };
    money >= 0 && (candidates.len() <= 1 || candidates.iter().any(works))
}

#[test]
fn guessing_needs_its_cost_and_not_a_coin_less() {
    for n in 0..=18 {
        let candidates: Vec<i64> = (1..).take(n).collect();
        let cost = guessing::cost(n);
        assert!(can_afford(&candidates, cost), "{n}");
        assert!(!can_afford(&candidates, cost - 1), "{n}");
    }
}

/// The most of `arcs` that can be drawn with no shared pile and no crossing.
fn most_arcs(arcs: &[[usize; 2]]) -> usize {
    let Some((&[a, b], rest)) = arcs.split_first() else { return 0 };
    let fits = |&[c, d]: &[usize; 2]| {
        d < a || b < c || (a < c && d < b) || (c < a && b < d)
    };
    let fitting: Vec<_> = rest.iter().copied().filter(fits).collect();
    most_arcs(rest).max(1 + most_arcs(&fitting))
}

#[test]
fn pairing_matches_every_set_of_arcs() {
    for piles in every_row(&[i32::MIN, 3, 7], 8) {
        let arcs = (0..piles.len()).array_combinations();
        let equal: Vec<_> =
            arcs.filter(|&[a, b]| piles[a] == piles[b]).collect();
        assert_eq!(pairing::pairs(&piles), most_arcs(&equal), "{piles:?}");
    }
}

fn cut_in_every_way(piles: &[i32]) -> i64 {
    let cuts = (1..piles.len()).map(|cut| piles.split_at(cut));
    cuts.flat_map(|(left, right)| [(left, right), (right, left)])
        .filter(|(kept, thrown)| total(kept) <= total(thrown))
        .map(|(kept, _)| total(kept) + cut_in_every_way(kept))
        .max()
        .unwrap_or(0)
}

fn merge_in_every_order(piles: &[i64], k: usize) -> Option<i64> {
    if piles.len() <= 1 {
        return Some(0);
    }
    let merge = |(i, group): (usize, &[i64])| {
        let merged: i64 = group.iter().sum();
        let next = [&piles[..i], &[merged], &piles[i + k..]].concat();
        Some(merged + merge_in_every_order(&next, k)?)
    };
    piles.windows(k).enumerate().filter_map(merge).min()
}

fn assert_merges_are_cheapest(piles: &[i32], k: usize) {
    let wide: Vec<i64> = piles.iter().map(|&pile| pile.into()).collect();
    let least = merge_in_every_order(&wide, k);
    assert_eq!(merge_stones::cost(piles, k), least, "{piles:?}, {k}");
}

#[test]
fn cutting_and_merging_match_on_every_small_row() {
    for piles in [every_row(&[1, 2, 3], 7), every_row(&EXTREMES, 5)].concat() {
        let most = cut_in_every_way(&piles);
        assert_eq!(stone_game_v::score(&piles), most, "{piles:?}");
        for k in [2, 3, 4, usize::MAX] {
            assert_merges_are_cheapest(&piles, k);
        }
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn stone_game_v_matches_on_random_rows(piles in rows(12)) {
        prop_assert_eq!(stone_game_v::score(&piles), cut_in_every_way(&piles));
    }

    #[test]
    fn merge_stones_matches_on_random_rows(piles in rows(11), k in 3..=6_usize) {
        assert_merges_are_cheapest(&piles, k);
    }
}
