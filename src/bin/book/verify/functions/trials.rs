//! The trial of each printed function.

use super::calls::*;
use super::expect::Expect::{self, *};
use super::expect::*;
use super::inputs::Inputs::{self, *};

/// This file, for the message that asks for a new trial.
pub const FILE: &str = file!();

/// A file, a call of functions in it, the call's inputs, and what it must give.
/// The inputs go up to the judge's limit, unless the time is exponential.
pub type Trial = (&'static str, &'static str, Inputs, Expect);

#[rustfmt::skip]
pub const TRIALS: &[Trial] = &[
    ("src/minimax.rs", MARGIN, Rows(25), Answer("book")),
    ("src/memo.rs", MARGIN, Rows(5000), Answer("book")),
    ("src/table.rs", MARGIN, Rows(5000), Answer("book")),
    ("src/one_row.rs", MARGIN, Rows(5000), Answer("book")),
    ("src/by_length.rs", MARGIN, Rows(5000), Answer("book")),
    ("src/linear.rs", MARGIN, Rows(5000), Answer("book")),
    ("src/scan.rs", MARGIN, Rows(5000), Answer("book")),
    ("src/greedy.rs", "moves(piles)", Rows(500), Check(greedy_game)),
    ("src/table.rs", "moves(piles)", Rows(500), Check(perfect_game)),
    ("src/linear.rs", "moves(piles)", Rows(1000), Check(perfect_game)),
    ("src/parity/plan.rs", PARITY, Rows(500), Check(parity)),
    ("src/practice.rs", CHECKER, Rows(0), Check(passes_then_fails)),

    ("src/relatives/stone_game_ii.rs", MARGIN, Rows(100), Check(margin_ii)),
    ("src/relatives/stone_game_iii.rs", MARGIN, Rows(50_000), Answer("iii")),
    ("src/relatives/stone_game_iv.rs", WINS_IV, Numbers(100_000), Answer("iv")),
    ("src/relatives/stone_game_vii.rs", MARGIN, Rows(1000), Answer("vii")),
    ("src/relatives/stone_game_viii.rs", MARGIN, Rows(100_000), Answer("viii")),
    ("src/relatives/ring.rs", MARGIN, Rows(200), Answer("ring")),

    ("src/merging.rs", "cost(piles)", Rows(400), Answer("slimes")),
    ("src/intervals/pairing.rs", "pairs(piles)", Rows(200), Answer("pairing")),
    ("src/intervals/palindrome.rs", "length(word)", Words(1000), Answer("516")),
    ("src/intervals/guessing.rs", "cost(n)", Numbers(200), Answer("375")),
    ("src/intervals/triangulation.rs", "cost(piles)", Factors(50), Answer("1039")),
    ("src/intervals/balloons.rs", "coins(piles)", Factors(300), Answer("312")),
    ("src/intervals/stone_game_v.rs", "score(piles)", Rows(500), Answer("v")),
    ("src/intervals/merge_stones.rs", MERGE_STONES, Groups(30), Answer("1000")),
    ("src/intervals/printer.rs", "strokes(word)", Words(100), Answer("664")),

    ("examples/one_row_columns.rs", MARGIN, Rows(500), Answer("book")),
    ("examples/parity_true.rs", WINS, Rows(500), Check(wins_877)),
    ("examples/other_forms.rs", FORMS, Rows(20), Check(forms)),
    ("examples/relatives_disguise.rs", "margin_vii(piles)", Rows(1000), Answer("vii")),
    ("examples/practice_cure_1.rs", "alice(piles)", Rows(20), Answer("cses")),
    ("examples/practice_cure_2.rs", WIDE_MOVER, Rows(20), Answer("cses")),
    ("examples/practice_cure_4.rs", MARGIN, Rows(500), Answer("book")),
    ("examples/practice_cure_5.rs", "lead(piles, true)", Rows(20), Answer("book")),
    ("examples/practice_877.rs", WINS, Rows(500), Check(wins)),
    ("examples/practice_486.rs", WINS_OR_TIES, Rows(20), Check(wins_or_ties)),
    ("examples/practice_deque.rs", MAIN, Rows(3000), Answer("atcoder")),
    ("examples/practice_removal_game.rs", MAIN, Rows(5000), Answer("cses")),
    ("examples/splitting_slimes.rs", MAIN, Rows(400), Answer("slimes")),
];

#[test]
fn every_trial_is_of_a_file_that_exists() {
    for (file, ..) in TRIALS {
        assert!(std::path::Path::new(file).is_file(), "{file}");
    }
}
