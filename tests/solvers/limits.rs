//! The stated size limits: reached on a small stack, and refused one pile on.

use std::panic::catch_unwind;
use stone_game::intervals::{
    balloons, guessing, merge_stones, pairing, palindrome, printer,
    stone_game_v, triangulation,
};
use stone_game::relatives::{
    ring, stone_game_ii, stone_game_iv, stone_game_viii,
};
use stone_game::{linear, memo, merging, minimax, table};

fn row(n: i32) -> Vec<i32> {
    (0..n).map(|i| i * i % 499 - 100).collect()
}

fn word(n: usize) -> String {
    "a".repeat(n)
}

#[test]
fn minimax_takes_25_piles() {
    assert_eq!(minimax::margin(&row(25)), linear::margin(&row(25)));
}

#[test]
fn memo_and_table_take_5000_piles_on_a_2_mib_stack() {
    let margins = std::thread::Builder::new()
        .stack_size(2 << 20)
        .spawn(|| [memo::margin(&row(5000)), table::margin(&row(5000))]);
    let expected = linear::margin(&row(5000));
    assert_eq!(margins.unwrap().join().unwrap(), [expected; 2]);
}

/// Fails unless `call` panics, with these `words` in its message.
#[track_caller]
fn assert_refused<T>(call: fn() -> T, words: &str) {
    let panic = catch_unwind(call).err().expect("it was not refused");
    let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
    let message = literal.or(panic.downcast_ref::<String>().cloned()).unwrap();
    assert!(message.contains(words), "{message}");
}

#[test]
fn a_slow_solver_refuses_a_long_row_and_names_a_quicker_one() {
    let advice = "over 5000 piles: use one_row or linear";
    assert_refused(|| memo::margin(&row(5001)), advice);
    assert_refused(|| table::margin(&row(5001)), advice);
    // This table could never be allocated, so the refusal must come first.
    assert_refused(|| table::moves(&vec![1; 1_000_000]), advice);
    let advice = "over 30 piles: use one_row or linear";
    assert_refused(|| minimax::margin(&row(31)), advice);
}

#[test]
fn an_input_just_past_its_limit_is_refused() {
    let piles = "takes at most 1000 piles";
    assert_refused(|| stone_game_ii::margin(&row(1001)), piles);
    assert_refused(|| stone_game_v::score(&row(1001)), piles);
    assert_refused(|| merging::cost(&row(1001)), piles);
    assert_refused(|| merge_stones::cost(&row(1001), 3), piles);
    assert_refused(|| pairing::pairs(&row(1001)), piles);
    assert_refused(|| ring::margin(&row(2501)), "at most 2500 piles");
    assert_refused(|| balloons::coins(&row(1001)), "at most 1000 balloons");
    assert_refused(|| triangulation::cost(&row(1001)), "at most 1000 corners");
    assert_refused(|| guessing::cost(1001), "at most 1000 numbers");
    assert_refused(|| palindrome::length(&word(5001)), "at most 5000 letters");
    assert_refused(|| printer::strokes(&word(1001)), "at most 1000 letters");
    let heap = || stone_game_iv::alice_wins(1_000_001);
    assert_refused(heap, "at most 1000000 stones");
    let longest = || stone_game_viii::margin(&vec![0; 100_000_001]);
    assert_refused(longest, "at most 100000000 piles");
}

#[test]
fn a_number_that_could_overflow_or_a_merge_of_one_pile_is_refused() {
    let range = "must be from -100000 to 100000";
    assert_refused(|| balloons::coins(&[1, i32::MIN]), range);
    assert_refused(|| triangulation::cost(&[1, 1, 100_001]), range);
    assert_refused(|| merge_stones::cost(&row(3), 1), "at least 2 piles");
}

#[test]
fn a_word_is_measured_in_letters_and_not_bytes() {
    assert_eq!(palindrome::length(&"🪨".repeat(1251)), 1251);
    assert_eq!(printer::strokes(&"🪨".repeat(251)), 1);
}

#[test]
fn the_largest_products_fit() {
    let cube = 100_000_i64.pow(3);
    assert_eq!(triangulation::cost(&[100_000; 1000]), 998 * cube);
    let last_two = 100_000 * 100_000 + 100_000;
    assert_eq!(balloons::coins(&[100_000; 1000]), 998 * cube + last_two);
}
