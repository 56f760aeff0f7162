//! Each problem's solver, against its reference.

use crate::support::EXTREMES;
use itertools::chain;
use stone_game::intervals::{merge_stones, pairing, palindrome, printer};
use stone_game::problems::record::{Argument, Input, cases::Effort};
use stone_game::problems::references::{self, edge_cases, every_row, value};
use stone_game::problems::{PROBLEMS, by_id};
use stone_game::relatives::{ring, stone_game_iii, stone_game_viii, two_rows};
use stone_game::{merging, relatives::stone_game_vii};

#[test]
fn every_record_solves_its_cases_and_its_edge_cases() {
    for problem in PROBLEMS {
        let cases = problem.cases_within(&(problem.limits)(), Effort::CALLS);
        for input in chain(edge_cases(problem, 6), cases) {
            let (id, found) = (problem.id, (problem.solve)(&input));
            assert_eq!(found, value(id, &input).unwrap(), "{id} on {input}");
        }
    }
}

#[test]
fn the_official_examples() {
    for (id, arguments, right) in [
        ("ii", "[2, 7, 9, 4, 4]", 10 - 16),
        ("ii", "[1, 2, 3, 4, 5, 100]", 104 - 11),
        ("iii", "[1, 2, 3, 7]", -1),
        ("iii", "[1, 2, 3, -9]", 15),
        ("iii", "[1, 2, 3, 6]", 0),
        ("iv", "4", 1),
        ("iv", "7", -1),
        ("v", "[6, 2, 3, 4, 5, 5]", 18),
        ("vii", "[5, 3, 1, 4, 2]", 6),
        ("vii", "[7, 90, 5, 1, 100, 10, 10, 2]", 122),
        ("viii", "[7, -6, 5, 10, 5, -2, -6]", 13),
        ("slimes", "[7, 6, 8, 6, 1, 1]", 68),
        ("312", "[3, 1, 5, 8]", 167),
        ("375", "10", 16),
        ("516", r#""bbbab""#, 4),
        ("664", r#""aaabbb""#, 2),
        ("1000", "[3, 5, 1, 2, 6], 3", 25),
        ("1000", "[3, 2, 4, 1], 3", -1),
        ("1039", "[1, 3, 1, 4, 1, 5]", 13),
    ] {
        let input = serde_json::from_str(&format!("[{arguments}]")).unwrap();
        assert_eq!(value(id, &input).unwrap(), right, "{id} on {input}");
        assert_eq!(
            (by_id(id).unwrap().solve)(&input),
            right,
            "{id} on {input}"
        );
    }
}

#[test]
fn long_rows_of_equal_piles() {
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
    // Each of 2^8 piles is in 8 merges.
    assert_eq!(merging::cost(&[i32::MAX; 256]), 256 * 8 * largest);
}

#[test]
fn a_merge_may_be_wider_than_any_row() {
    let cost = |piles| merge_stones::cost(piles, usize::MAX);
    assert_eq!([&[][..], &[1], &[1, 2]].map(cost), [Some(0), Some(0), None]);
}

#[test]
fn every_short_word_of_letters_that_take_1_2_and_4_bytes() {
    for row in every_row(&[0, 1, 2], 7) {
        let letters = row.iter().map(|&index| ['a', 'é', '🪨'][index as usize]);
        let word = String::from_iter(letters);
        let found = [palindrome::length(&word), printer::strokes(&word)];
        let input = Input(vec![Argument::Word(word)]);
        let right =
            ["516", "664"].map(|id| value(id, &input).unwrap() as usize);
        assert_eq!(found, right, "{input}");
    }
}

#[test]
fn pairing_on_every_small_row() {
    for piles in every_row(&[i32::MIN, 3, 7], 8) {
        let (found, input) = (pairing::pairs(&piles), Input::from(piles));
        assert_eq!(found as i64, value("pairing", &input).unwrap(), "{input}");
    }
}

#[test]
fn two_rows_on_every_way_to_divide_a_small_row() {
    for piles in chain(every_row(&[-2, 0, 1, 5], 6), every_row(&EXTREMES, 5)) {
        for cut in 0..=piles.len() {
            let (a, b) = piles.split_at(cut);
            let right = references::two_rows(a, b);
            assert_eq!(two_rows::margin(a, b), right, "{a:?} and {b:?}");
        }
    }
}

#[test]
fn the_games_that_relatives_works_by_hand() {
    let (a, b) = ([5, 9], [4, 2, 1]);
    let states = [0, 1, 2]
        .map(|i| [0, 1, 2, 3].map(|j| references::two_rows(&a[i..], &b[j..])));
    assert_eq!(states, [[7, -3, 5, -4], [6, 8, 8, 9], [3, 1, 1, 0]]);
    assert_eq!(references::neighbours_thrown_away(&[3, 7, 2, 3]), 7 - 3);
}
