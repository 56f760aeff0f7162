//! The lemmas of the chapter "Linear time", checked without `linear`.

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
    fn lemma_2_the_two_sided_bound(w in small_row(), b in -50..50) {
        let row = [&w[..], &[b]].concat();
        let largest = i64::from(*row.iter().max().unwrap());
        let (b, sum) = (i64::from(b), v(&row) + v(&w));
        prop_assert!(b <= sum && sum <= 2 * largest - b);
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
}
