//! The stated size limits: reached on a small stack, and refused one pile on.

use stone_game::relatives::stone_game_ii;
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
