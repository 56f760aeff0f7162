//! Every translation prints what its Rust prints, or passes the judge, and the
//! book is refused if one has changed. This needs Python, Java, C++ and Node.js.

#[path = "book/fixture.rs"]
#[expect(dead_code, reason = "the rest is for tests/book")]
mod fixture;

use fixture::*;
use std::{fs, process::Command};

const JUDGE: &str = env!("CARGO_BIN_EXE_stone-judge");
const BLESS: &[&str] = &[BOOK, "bless", "--judge", JUDGE];
const AFRESH: &[&str] = &[BOOK, "internal", "judge", JUDGE, "--translations"];
const CHANGED: &str = "has changed since it was run or judged";

const PYTHON: &str = "examples/translations/python/demo.py";
const JAVA: &str = "examples/translations/java/demo.java";
const CPP: &str = "examples/translations/cpp/demo.cpp";
const JAVASCRIPT: &str = "examples/translations/javascript/demo.js";
const ALL: [&str; 4] = [PYTHON, JAVA, CPP, JAVASCRIPT];

/// A book whose listing prints 5 in every language. The Python reads the 3.
fn translated() -> Fixture {
    let java = "public class Main { public static void main(String[] args) {
        System.out.println(2 + 3); } }\n";
    let cpp = "#include <cstdio>\nint main() { printf(\"%d\\n\", 2 + 3); }\n";
    let book = Fixture::new();
    book.reading("3\n").write(PYTHON, "print(2 + int(input()))\n");
    book.write(JAVA, java).write(CPP, cpp);
    book.write(JAVASCRIPT, "console.log(2 + 3);\n").passes(BLESS);
    book
}

#[test]
fn every_translation_in_the_book_does_what_the_book_says() {
    assert!(Command::new(BOOK).args(&AFRESH[1..]).status().unwrap().success());
}

#[test]
fn one_that_prints_something_else_is_refused_in_every_language() {
    let book = translated();
    book.passes(CHECK);
    for file in ALL {
        book.edit(file, "2 +", "4 +");
    }
    let log = book.fails(BLESS, &["one.md:3", r#"but it prints  "7\n""#]);
    for file in ALL {
        assert!(log.contains(&format!("{file} does not print {OUT}")), "{log}");
    }
    book.fails(CHECK, &ALL);
    book.fails(AFRESH, &ALL);
}

#[test]
fn a_change_to_the_code_the_input_or_the_output_is_refused_until_it_is_run() {
    let book = translated();
    let log = book.edit(PYTHON, "2 +", "2  +").fails(CHECK, &[PYTHON, CHANGED]);
    assert!(!log.contains(JAVA), "{log}");
    book.passes(BLESS);

    book.write(IN, "4\n").fails(CHECK, &[PYTHON, JAVA, CHANGED]);
    book.write(IN, "3\n").passes(CHECK);
    book.edit(SOLVER, "2 + 3", "6").write(OUT, "6\n");
    book.fails(CHECK, &[PYTHON, JAVA, CHANGED]);
}

#[test]
fn one_that_fails_or_does_not_end_is_named_with_the_cause() {
    let book = translated();
    book.hurried().edit(CPP, "2 + 3", "five");
    book.write(PYTHON, "print(5)\nraise Exception('boom')\n");
    book.write(JAVASCRIPT, "console.log(5);\nfor (;;);\n");
    let causes = ["does not compile alone", "boom", "timed out"];
    book.fails(BLESS, &[[CPP, PYTHON, JAVASCRIPT], causes].concat());
}

#[test]
fn java_stands_in_for_a_language_only_where_the_fence_says_so() {
    let book = translated();
    book.edit(CHAPTER, "```rust", "```rust,wrong,python=java");
    book.fails(CHECK, &[PYTHON, "belongs to no chapter"]);
    fs::remove_file(book.path(PYTHON)).unwrap();
    book.passes(CHECK);
    book.edit(CHAPTER, ",python=java", "");
    book.fails(CHECK, &["one.md:3", PYTHON, "is missing"]);
}

#[test]
fn prose_may_stand_before_the_output() {
    let fold = format!("<details><summary>Answer</summary>\n\nSo:\n\n{OUTPUT}");
    translated().edit(CHAPTER, OUTPUT, &fold).passes(CHECK);
}
