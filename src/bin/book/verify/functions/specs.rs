//! How each printed function is tested.

use super::calls::*;
use super::expect::*;

/// This file, for the messages that send a writer here.
pub const FILE: &str = file!();

/// The test of some functions in one file.
pub struct Spec {
    pub file: &'static str,
    /// An expression that calls them.
    pub call: &'static str,
    /// The problem on whose cases they are tried. Of those that set the Stone
    /// Game, `cses` has the longest rows, and `486` suits exponential time.
    pub problem: &'static str,
    pub expect: Expect,
}

const fn spec(
    file: &'static str,
    call: &'static str,
    problem: &'static str,
    expect: Expect,
) -> Spec {
    Spec { file, call, problem, expect }
}

#[rustfmt::skip]
pub const SPECS: &[Spec] = &[
    spec("src/minimax.rs", MARGIN, "486", value),
    spec("src/memo.rs", MARGIN, "cses", value),
    spec("src/table.rs", MARGIN, "cses", value),
    spec("src/one_row.rs", MARGIN, "cses", value),
    spec("src/by_length.rs", MARGIN, "cses", value),
    spec("src/linear.rs", MARGIN, "cses", value),
    spec("src/scan.rs", MARGIN, "cses", value),
    spec("src/greedy.rs", "moves(piles)", "book", greedy_game),
    spec("src/table.rs", "moves(piles)", "book", perfect_game),
    spec("src/linear.rs", "moves(piles)", "atcoder", perfect_game),
    spec("src/parity/plan.rs", PARITY, "877", parity),

    spec("src/relatives/stone_game_ii.rs", MARGIN, "ii", value),
    spec("src/relatives/stone_game_iii.rs", MARGIN, "iii", value),
    spec("src/relatives/stone_game_iv.rs", "alice_wins(n)", "iv", answer),
    spec("src/relatives/stone_game_vii.rs", MARGIN, "vii", value),
    spec("src/relatives/stone_game_viii.rs", MARGIN, "viii", value),
    spec("src/relatives/ring.rs", MARGIN, "ring", value),
    spec("src/relatives/two_rows.rs", TWO_ROWS, "486", two_rows),

    spec("src/merging.rs", "cost(piles)", "slimes", value),
    spec("src/intervals/pairing.rs", "pairs(piles)", "ring", pairs),
    spec("src/intervals/palindrome.rs", "length(word)", "516", value),
    spec("src/intervals/guessing.rs", "cost(n)", "375", value),
    spec("src/intervals/triangulation.rs", "cost(piles)", "1039", value),
    spec("src/intervals/balloons.rs", "coins(piles)", "312", value),
    spec("src/intervals/stone_game_v.rs", "score(piles)", "v", value),
    spec("src/intervals/merge_stones.rs", MERGE_STONES, "1000", value),
    spec("src/intervals/printer.rs", "strokes(word)", "664", value),

    spec("examples/one_row_columns.rs", MARGIN, "book", value),
    spec("examples/parity_true.rs", WINS, "877", wins_877),
    spec("examples/other_forms.rs", FORMS, "486", forms),
    spec("examples/relatives_disguise.rs", "margin_vii(piles)", "vii", value),
    spec("examples/relatives_bitmask.rs", FIRST_TEN, "486", bitmask),
    spec("examples/splitting_top_down.rs", "cost(piles)", "486", merged),
    spec("examples/practice.rs", "brute_force(piles)", "486", value),
];

#[test]
fn every_spec_is_of_a_file_that_exists() {
    for Spec { file, .. } in SPECS {
        assert!(std::path::Path::new(file).is_file(), "{file}");
    }
}
