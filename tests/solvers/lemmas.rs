//! The lemmas of "Linear time" and "Greed after all", checked without
//! `linear` or `scan`.

use crate::support::seeded;
use proptest::collection::vec;
use proptest::prelude::*;
use stone_game::one_row::margin as v;

fn small_row() -> impl Strategy<Value = Vec<i32>> {
    prop_oneof![vec(-3..=3, 0..9), vec(-50..=50, 0..9)]
}

fn fusing_keeps_the_value(
    before: &[i32],
    peak: [i32; 3],
    after: &[i32],
) -> bool {
    let [x, m, y] = peak;
    v(&[before, &peak, after].concat())
        == v(&[before, &[x - m + y], after].concat())
}

/// The valley that `row` fuses to, when `pick` chooses among its peaks.
fn fused_by(row: &[i32], mut pick: impl FnMut(usize) -> usize) -> Vec<i32> {
    let mut row = row.to_vec();
    loop {
        let is_peak = |&i: &usize| row[i - 1] >= row[i - 2].max(row[i]);
        let peaks: Vec<usize> = (2..row.len()).filter(is_peak).collect();
        if peaks.is_empty() {
            return row;
        }
        let i = peaks[pick(peaks.len())];
        row.splice(i - 2..=i, [row[i - 2] - row[i - 1] + row[i]]);
    }
}

fn valley(row: &[i32]) -> Vec<i32> {
    fused_by(row, |_| 0)
}

/// The last alternating sum of `stretch`, if that is a block.
fn block(stretch: &[i32]) -> Option<i32> {
    let mut sums = vec![0];
    for (i, pile) in stretch.iter().enumerate() {
        sums.push(sums[i] + [1, -1][i % 2] * pile);
    }
    let last = sums[stretch.len()];
    let holds = |(j, &sum): (usize, &i32)| {
        if j % 2 == 0 { sum <= 0 } else { last <= sum }
    };
    (stretch.len() % 2 == 1 && sums.iter().enumerate().all(holds))
        .then_some(last)
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn lemma_1_a_small_change_stays_small(
        before in small_row(), after in small_row(), pile in -50..50, d in -20..20,
    ) {
        let with = |pile: i32| v(&[&before[..], &[pile], &after].concat());
        prop_assert!((with(pile + d) - with(pile)).abs() <= i64::from(d).abs());
    }

    #[test]
    fn lemma_2_a_largest_pile_at_an_end_is_a_best_move(w in small_row(), over in 0..3) {
        let b = w.iter().max().unwrap_or(&0) + over;
        prop_assert_eq!(v(&[&w[..], &[b]].concat()), i64::from(b) - v(&w));
        prop_assert_eq!(v(&[&[b], &w[..]].concat()), i64::from(b) - v(&w));
    }

    #[test]
    fn lemma_3_a_largest_pile_can_be_fused(
        before in small_row(), after in small_row(), x in -9..9_i32, y in -9..9, over in 0..3,
    ) {
        let m = before.iter().chain(&after).fold(x.max(y), |m, &p| m.max(p)) + over;
        prop_assert!(fusing_keeps_the_value(&before, [x, m, y], &after));
    }

    #[test]
    fn lemma_4_any_peak_can_be_fused(
        before in small_row(), after in small_row(), x in -9..9_i32, y in -9..9, over in 0..9,
    ) {
        prop_assert!(fusing_keeps_the_value(&before, [x, x.max(y) + over, y], &after));
    }

    #[test]
    fn lemma_5_with_no_peak_the_larger_end_is_best(mut row in small_row()) {
        while let Some(i) = row.windows(3).position(|w| w[1] >= w[0].max(w[2])) {
            row.remove(i + 1);
        }
        let moves = stone_game::greedy::moves(&row);
        let (alice, bob) = crate::support::replay(&row, &moves);
        prop_assert_eq!(alice - bob, v(&row));
    }

    #[test]
    fn lemma_6_every_order_of_fusing_ends_in_one_valley(
        a in small_row(), b in small_row(), seed: u64,
    ) {
        let (row, mut rng) = ([a, b].concat(), fastrand::Rng::with_seed(seed));
        prop_assert_eq!(fused_by(&row, |peaks| rng.usize(..peaks)), valley(&row));
    }

    #[test]
    fn lemma_7_the_valleys_larger_end_names_a_best_move(b in -3..=3, w in small_row()) {
        let row = [&[b], &w[..]].concat();
        let ends = valley(&row);
        prop_assume!(ends.first() >= ends.last());
        prop_assert_eq!(v(&row), i64::from(b) - v(&w));
    }

    #[test]
    fn the_larger_rating_names_the_valleys_larger_end(
        before in small_row(), first in -3..=3, rest in small_row(), after in small_row(),
    ) {
        let interval = [&[first], &rest[..]].concat();
        let left = valley(&[&interval[..], &after].concat())[0];
        let right = valley(&[&before[..], &interval].concat()).pop().unwrap();
        let ends = valley(&interval);
        prop_assert!(left < right || ends.first() >= ends.last());
    }

    #[test]
    fn lemma_8_a_block_is_what_fuses_to_one_pile(row in small_row()) {
        let one_pile = <[i32; 1]>::try_from(valley(&row)).ok();
        prop_assert_eq!(block(&row), one_pile.map(|[pile]| pile));
    }

    #[test]
    fn lemma_9_the_longest_block_is_the_valleys_end(first in -3..=3, rest in small_row()) {
        let row = [&[first], &rest[..]].concat();
        let cut = |k| Some([vec![block(&row[..k])?], valley(&row[k..])].concat());
        prop_assert_eq!((1..=row.len()).rev().find_map(cut), Some(valley(&row)));
    }
}
