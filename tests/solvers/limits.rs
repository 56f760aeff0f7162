//! The stated size limits: reached on a small stack, and refused one pile on.

use stone_game::intervals::{
    balloons, guessing, merge_stones, pairing, palindrome, printer,
    stone_game_v, triangulation,
};
use stone_game::relatives::{
    ring, stone_game_ii, stone_game_iv, stone_game_viii, two_rows,
};
use stone_game::{linear, memo, merging, minimax, table};

fn row(n: i32) -> Vec<i32> {
    (0..n).map(|i| i * i % 499 - 100).collect()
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

#[test]
#[should_panic = "over 30 piles: use one_row or linear"]
fn minimax_refuses_31_piles() {
    minimax::margin(&row(31));
}

#[test]
#[should_panic = "over 5000 piles: use one_row or linear"]
fn memo_refuses_5001_piles() {
    memo::margin(&row(5001));
}

#[test]
#[should_panic = "over 5000 piles: use one_row or linear"]
fn table_refuses_5001_piles() {
    table::margin(&row(5001));
}

#[test]
#[should_panic = "over 5000 piles: use one_row or linear"]
fn moves_refuses_before_it_allocates() {
    table::moves(&vec![1; 1_000_000]);
}

#[test]
#[should_panic = "Stone Game II takes at most 1000 piles"]
fn stone_game_ii_refuses_1001_piles() {
    stone_game_ii::margin(&row(1001));
}

#[test]
#[should_panic = "merging takes at most 1000 piles"]
fn merging_refuses_1001_piles() {
    merging::cost(&row(1001));
}

#[test]
#[should_panic = "Stone Game IV takes at most 1000000 stones"]
fn stone_game_iv_refuses_a_heap_over_a_million() {
    stone_game_iv::alice_wins(1_000_001);
}

#[test]
#[should_panic = "Stone Game VIII takes at most 100000000 piles"]
fn stone_game_viii_refuses_over_a_hundred_million_piles() {
    stone_game_viii::margin(&vec![0; 100_000_001]);
}

#[test]
#[should_panic = "the ring takes at most 2500 piles"]
fn the_ring_refuses_2501_piles() {
    ring::margin(&row(2501));
}

#[test]
#[should_panic = "each row takes at most 5000 piles"]
fn two_rows_refuses_5001_piles_in_a_row() {
    two_rows::margin(&row(1), &row(5001));
}

#[test]
#[should_panic = "at most 1000 balloons"]
fn balloons_refuses_1001_balloons() {
    balloons::coins(&row(1001));
}

#[test]
#[should_panic = "must be from -100000 to 100000"]
fn balloons_refuses_a_number_that_could_overflow() {
    balloons::coins(&[1, i32::MIN]);
}

#[test]
#[should_panic = "triangulation takes at most 1000 corners"]
fn triangulation_refuses_1001_corners() {
    triangulation::cost(&row(1001));
}

#[test]
#[should_panic = "must be from -100000 to 100000"]
fn triangulation_refuses_a_number_that_could_overflow() {
    triangulation::cost(&[1, 1, 100_001]);
}

#[test]
#[should_panic = "guessing takes at most 1000 numbers"]
fn guessing_refuses_1001_numbers() {
    guessing::cost(1001);
}

#[test]
#[should_panic = "merge_stones takes at most 1000 piles"]
fn merge_stones_refuses_1001_piles() {
    merge_stones::cost(&row(1001), 3);
}

#[test]
#[should_panic = "a merge must join at least 2 piles"]
fn merge_stones_refuses_to_merge_one_pile_at_a_time() {
    merge_stones::cost(&row(3), 1);
}

#[test]
#[should_panic = "pairing takes at most 1000 piles"]
fn pairing_refuses_1001_piles() {
    pairing::pairs(&row(1001));
}

#[test]
#[should_panic = "palindrome takes at most 5000 letters"]
fn palindrome_refuses_5001_letters() {
    palindrome::length(&"a".repeat(5001));
}

#[test]
#[should_panic = "the printer takes at most 1000 letters"]
fn the_printer_refuses_1001_letters() {
    printer::strokes(&"a".repeat(1001));
}

#[test]
#[should_panic = "Stone Game V takes at most 1000 piles"]
fn stone_game_v_refuses_1001_piles() {
    stone_game_v::score(&row(1001));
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
