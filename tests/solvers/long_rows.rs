//! The fast solvers on the shapes and values that could trip them.

use crate::support::{SHAPES, replay};
use stone_game::problems::references::{every_row, total};
use stone_game::{by_length, linear, one_row, scan, scores};

fn assert_match_the_dp(what: &str, piles: &[i32]) {
    let expected = one_row::margin(piles);
    assert_eq!(linear::margin(piles), expected, "linear on {what}");
    assert_eq!(scan::margin(piles), expected, "scan on {what}");
    let (alice, bob) = replay(piles, &linear::moves(piles));
    assert_eq!(alice - bob, expected, "linear::moves on {what}");
    assert_eq!(by_length::margin(piles), expected, "by_length on {what}");
}

#[test]
fn every_row_of_up_to_ten_piles_and_three_values() {
    for piles in every_row(&[-1, 0, 2], 10) {
        assert_match_the_dp(&format!("{piles:?}"), &piles);
    }
}

#[test]
fn long_shapes() {
    for (name, shape) in SHAPES {
        for n in [1000, 1001] {
            assert_match_the_dp(name, &(0..n).map(shape).collect::<Vec<_>>());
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
        assert_match_the_dp("a row at the guard", &piles);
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

#[test]
fn linear_needs_8_bytes_a_pile() {
    // Nothing fuses in a valley, so the stack is at its tallest.
    let valley: Vec<i32> = (-500_000..=500_000_i32).map(i32::abs).collect();
    let used = allocation_counter::measure(|| {
        assert_eq!(linear::margin(&valley), 0);
    });
    assert!(used.bytes_max <= 8 * valley.len() as u64, "{used:?}");
}
