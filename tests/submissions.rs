//! The judge passes the book's Rust, and the book is refused if its code has
//! changed since it was judged. tests/translations.rs has the other languages.

#[path = "book/fixture.rs"]
#[expect(dead_code, reason = "the rest is for tests/book")]
mod fixture;

use fixture::*;
use std::io::Write;
use std::process::{Command, Stdio};
use std::{fs, sync::mpsc, thread, time::Duration};

const JUDGE: &str = env!("CARGO_BIN_EXE_stone-judge");
const REJUDGE: &[&str] = &[BOOK, "internal", "judge", JUDGE];
const CHANGED: &str = "has changed since it was run or judged";

#[test]
fn the_judge_says_of_the_books_rust_what_the_book_says() {
    assert!(Command::new(BOOK).args(&REJUDGE[1..]).status().unwrap().success());
}

#[test]
fn a_verdict_is_refused_once_its_code_or_its_text_has_changed() {
    let (book, file) = (Fixture::new(), "examples/expected/demo.verdict");
    let bless = &[BOOK, "bless", "--judge", JUDGE];
    book.edit(
        SOLVER,
        "answer() -> i32 { 2 + 3",
        "margin(_: &[i32]) -> i64 { 5",
    )
    .edit(MAIN, "answer())", "margin(&[]))")
    .append(&format!("```text,verdict\n{{{{#include ../{file}}}}}\n```"))
    .fails(CHECK, &["one.md:3", "cargo book bless"]);
    book.passes(bless);
    book.passes(CHECK);

    book.edit(file, "Wrong on [1]", "Wrong on [3]");
    book.fails(CHECK, &["one.md:3", file, CHANGED]);
    book.fails(REJUDGE, &["one.md:3", file, "differs"]);
    book.edit(file, "Wrong on [3]", "Wrong on [1]");
    book.edit(SOLVER, "margin", "other").edit(MAIN, "margin", "other");
    book.fails(CHECK, &["one.md:3", file, CHANGED]);
    book.fails(bless, &["one.md:3", "the judge gave no verdict"]);
}

#[cfg(unix)]
mod solutions {
    use super::*;
    use std::os::unix::fs::PermissionsExt;

    const PYTHON: &str = "examples/translations/python/demo.py";
    const ALL: [&str; 5] = ["cpp", "java", "js", "py", "rs"];

    /// A judge that needs no toolchain. It notes each file's extension, and
    /// gives the verdict that the file's last word asks for.
    const MOCK: &str = r#"#!/bin/sh
        [ "$1" = --strict ] || exit 2
        echo "${3##*.}" >>asked
        verdict=$(grep -Eo '(wrong|slow)$' "$3" || echo right)
        echo "{\"verdict\": \"$verdict\", \"game\": \"vii\"}""#;

    /// A book whose submission has its four translations, all judged.
    fn translated() -> Fixture {
        let book = Fixture::new();
        book.edit(CHAPTER, "```rust", "```rust,leetcode,solves=vii");
        book.edit(MAIN, ": main", ": judge").write("mock", MOCK);
        let main = "// ANCHOR: main\n// For LeetCode.\n// ANCHOR_END: main\n";
        book.write(MAIN, &(book.read(MAIN) + main));
        let executable = fs::Permissions::from_mode(0o755);
        fs::set_permissions(book.path("mock"), executable).unwrap();
        for file in ["java/demo.java", "cpp/demo.cpp", "javascript/demo.js"] {
            book.write(&format!("examples/translations/{file}"), "// demo\n");
        }
        book.fails(BLESS_BY_MOCK, &["one.md:3", PYTHON, "is missing"]);
        assert_eq!(judged(book.write(PYTHON, "# demo\n")), ALL);
        book
    }

    const BLESS_BY_MOCK: &[&str] = &[BOOK, "bless", "--judge", "./mock"];

    /// The extensions of the files that `bless` puts before the judge.
    fn judged(book: &Fixture) -> Vec<String> {
        book.write("asked", "").passes(BLESS_BY_MOCK);
        let asked = book.read("asked");
        itertools::sorted(asked.lines().map(String::from)).collect()
    }

    #[test]
    fn only_what_has_changed_is_refused_and_judged_again() {
        let book = translated();
        book.passes(CHECK);
        assert_eq!(judged(&book), [""; 0]);

        book.edit(PYTHON, "demo", "demo ");
        book.fails(CHECK, &["one.md:3", PYTHON, CHANGED]);
        assert_eq!(judged(&book), ["py"]);
        book.edit(SOLVER, "2 + 3", "3 + 2");
        book.fails(CHECK, &["one.md:3", MAIN, CHANGED]);
        assert_eq!(judged(&book), ["rs"]);
    }

    #[test]
    fn windows_line_ends_in_a_translation_are_named() {
        let book = translated();
        book.edit(PYTHON, "\n", "\r\n").passes(BLESS_BY_MOCK);
        book.fails(CHECK, &["one.md:3", PYTHON, "LF line ends"]);
    }

    #[test]
    fn one_that_the_judge_does_not_pass_is_not_recorded() {
        let book = translated();
        for verdict in ["wrong", "slow"] {
            book.write(PYTHON, &format!("# {verdict}\n"));
            let cause =
                format!("should be `right` on `vii`, but is `{verdict}`");
            book.fails(BLESS_BY_MOCK, &["one.md:3", PYTHON, &cause]);
        }
        book.fails(CHECK, &[PYTHON, CHANGED]);
        let rejudge = [BOOK, "internal", "judge", "./mock", "--translations"];
        book.fails(&rejudge, &[PYTHON, "but is `slow`"]);
        assert_eq!(judged(book.write(PYTHON, "# demo\n")), ["py"]);
    }

    #[test]
    fn the_problem_and_the_verdict_are_part_of_what_is_judged() {
        let book = translated();
        book.edit(CHAPTER, "=vii", "=ii").fails(CHECK, &[CHANGED]);
        book.fails(BLESS_BY_MOCK, &["on `ii`, but is `right` on `vii`"]);
        for verdict in ["slow", "unproven", "lucky"] {
            let mark = format!("=vii,{verdict}");
            book.edit(CHAPTER, "=ii", &mark);
            book.fails(BLESS_BY_MOCK, &[&format!("should be `{verdict}` on")]);
            book.edit(CHAPTER, &mark, "=ii");
        }
        book.edit(CHAPTER, ",solves=ii", "");
        book.fails(CHECK, &["one.md:3", "only the judge can check"]);
    }

    #[test]
    fn words_that_no_reader_or_the_wrong_ones_would_see_are_refused() {
        let book = translated();
        book.edit(CHAPTER, OUTPUT, &format!("It prints:\n\n{OUTPUT}"));
        book.fails(CHECK, &["one.md:3", "must follow it directly"]);
        for languages in ["", "c++", "java pyhton"] {
            let note =
                format!("So <span data-only=\"{languages}\">this</span>.");
            Fixture::empty()
                .append(&note)
                .fails(CHECK, &["one.md:3", "must name"]);
        }
    }
}

/// The Rust for AtCoder and CSES is given input that no judge would give.
#[test]
fn a_row_is_read_without_waiting_and_bad_input_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let (source, program) =
        (folder.path().join("main.rs"), folder.path().join("main.exe"));
    let read_row = include_str!("../examples/shared/read_row.rs");
    let main = r#"fn main() { print!("{:?}", read_row()) }"#;
    fs::write(&source, format!("{read_row}{main}")).unwrap();
    let mut rustc = Command::new("rustc");
    assert!(
        rustc.arg(source).arg("-o").arg(&program).status().unwrap().success()
    );

    let read = |input: &str, is_left_open: bool| {
        let mut command = Command::new(&program);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let _held_open = child.stdin.take().filter(|_| is_left_open);
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        // The wait is only so that a program that hangs fails the test.
        let output = receiver.recv_timeout(Duration::from_secs(300)).unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(read("4\n4 5\n1 3\n", true), "Ok([4, 5, 1, 3])");
    for (input, result) in [
        ("\u{feff} 4\r\n\r\n4\t5\n1   3", "Ok([4, 5, 1, 3])"),
        ("", "the input is empty"),
        ("-1\n5", "expected -1 piles"),
        ("3\n1 2", "expected 3 piles, found 2"),
        ("1\n1 2", "expected 1 piles, found 2"),
        ("2000000000\n1", "expected 2000000000 piles, found 1"),
        ("2\n1 2.5", "'2.5' is not a whole number"),
        ("1\n2147483648", "'2147483648' is not a whole number that fits"),
    ] {
        let printed = read(input, false);
        assert!(printed.contains(result), "on {input:?}: {printed}");
    }
}
