//! What cannot be judged gets status 2, its cause and its cure.

use crate::support::{Verdict, command, judge, judge_as, judge_with};
use crate::{ONE_ROW, method};

#[test]
fn a_compile_error_has_the_readers_line_numbers() {
    let text = "use super::Solution;\nimpl Solution {\n\
                fn stone_game(p: Vec<i32>) -> bool { q > 0 } }";
    judge("mine.rs", text).is(2, &["does not compile", "mine.rs:3:38"]);
    judge("mine.rs", "fn margin(p: &[i32]) -> i64 {\n    0\n")
        .is(2, &["unclosed delimiter", "mine.rs:2:"])
        .never_says("stone_judge");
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
    judge("a.rs", "impl Solution { fn stone_game_ix() {} } // fn margin()")
        .is(2, &["nothing that can be judged", "stoneGameVII", "`margin`"]);
    for (name, language) in
        [("a.c", "C"), ("a.cs", "C#"), ("a.ts", "TypeScript")]
    {
        let cause = format!("methods in {language} are not supported");
        judge(name, "stoneGame").is(2, &[&cause, "stone-judge --"]);
    }
    judge("a.txt", "My notes.").is(2, &["its language is not clear"]);
    judge("a.rs", "f\0n\0").is(2, &["not text in UTF-8"]);
    judge("a.md", "```\na\n```\n```\nb\n```").is(2, &["Markdown fences"]);
}

#[test]
fn a_file_past_a_megabyte_is_refused() {
    let text = ONE_ROW.to_owned() + &" ".repeat(1 << 20);
    judge("a.rs", &text).is(2, &["larger than 1 MB"]);
}

#[test]
fn a_method_for_another_game_is_not_called_wrong() {
    let text = method("stone_game_viii", "i32", "piles[0]");
    judge_as("877", "a.rs", &text).is(2, &["solves Stone Game VIII"]);
    let text = method("stone_game", "i32", "piles[0]");
    judge_as("book", "a.rs", &text).is(1, &["Wrong on"]);
}

#[test]
fn a_missing_toolchain_is_named() {
    let mut command = command();
    command.env("PATH", "");
    judge_with(command, "a.rs", ONE_ROW).is(2, &["`rustc`", "rustup.rs"]);
}

#[test]
fn bad_arguments_are_refused() {
    for (arguments, cause) in [
        (&[][..], "in no sandbox"),
        (
            &["no-such-file.rs"],
            "no-such-file.rs cannot be judged: it cannot be read",
        ),
        (&["--", "./no-such-program"], "cannot run `./no-such-program`"),
        (&["--game", "ix", "a.rs"], "877, 486, vii, iii, ii, atcoder, cses"),
        (&["a.rs", "--", "true"], "cannot be used with"),
    ] {
        Verdict::of(command().args(arguments)).is(2, &[cause]);
    }
}
