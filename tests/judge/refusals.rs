//! What cannot be judged gets status 2, its cause and its cure.

use crate::one_row;
use crate::support::{Verdict, command, judge, judge_with};

#[test]
fn a_compile_error_has_the_readers_line_numbers() {
    let text = "use super::Solution;\nimpl Solution {\n\
                fn stone_game(p: Vec<i32>) -> bool { q } }";
    judge("mine.rs", text).is(2, &["does not compile", "mine.rs:3:38"]);
}

#[test]
fn an_outside_crate_is_named() {
    let text = "use proconio::input;\nfn main() { input! { n: usize } }";
    judge("a.rs", text).is(2, &["needs `proconio`", "stone-judge -- target"]);
    judge("a.rs", "fn margin(p: &[i32]) -> i32 { cmp::max(0, 1) }")
        .is(2, &["does not compile"])
        .never_says("needs");
}

#[test]
fn an_unknown_method_or_language_gets_the_choices() {
    judge("a.rs", "impl Solution { fn stone_game_v() {} } // fn margin()")
        .is(2, &["nothing that can be judged", "stoneGameVII", "`margin`"]);
    judge("a.rb", "def margin(piles)").is(2, &["language", "stone-judge --"]);
    judge("a.rs", "f\0n\0").is(2, &["not text in UTF-8"]);
}

#[test]
fn a_missing_toolchain_is_named() {
    let mut command = command();
    command.env("PATH", "");
    judge_with(command, "a.rs", &one_row(&[])).is(2, &["`rustc`", "rustup.rs"]);
}

#[test]
fn bad_arguments_are_refused() {
    for (arguments, cause) in [
        (&[][..], "in no sandbox"),
        (&["no-such-file.rs"], "cannot read no-such-file.rs"),
        (&["--", "./no-such-program"], "cannot run `./no-such-program`"),
        (&["--game", "iv", "a.rs"], "877, 486, vii, iii, ii, atcoder, cses"),
        (&["a.rs", "--", "true"], "cannot be used with"),
    ] {
        Verdict::of(command().args(arguments)).is(2, &[cause]);
    }
}
