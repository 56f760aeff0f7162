//! A build reuses a result while all that made it is the same, and never after.
//! `bless` reuses as the build does, and needs no mdbook.

use crate::fixture::*;
use crate::functions::printing;
use std::fs;

/// A book whose listing adds a byte to the file `runs` each time that it runs.
pub fn counting() -> Fixture {
    let count = r#"let runs = std::fs::read_to_string("runs").unwrap();
        std::fs::write("runs", runs + "x").unwrap();
        2 + 3"#;
    let book = Fixture::new();
    book.edit(SOLVER, "2 + 3", count).write("runs", "");
    book
}

/// Whether `command` runs the listing of a `counting` book.
pub fn runs_it(book: &Fixture, command: &[&str]) -> bool {
    book.write("runs", "").passes(command);
    !book.read("runs").is_empty()
}

#[test]
fn a_listing_runs_again_only_when_something_that_it_depends_on_changes() {
    let book = counting();
    assert!(runs_it(book.reading("1"), BLESS));
    assert!(!runs_it(book.append("More prose."), BLESS));
    assert!(runs_it(book.edit(SOLVER, "2 + 3", "3 + 2"), BLESS));
    assert!(runs_it(book.edit(MAIN, "fn main", "fn  main"), BLESS));
    assert!(runs_it(book.write(IN, "2"), BLESS));
    let table = "[preprocessor.listings]";
    book.edit("book.toml", table, &format!("{table}\ntime-limit = 9"));
    assert!(runs_it(&book, BLESS));
    assert!(!runs_it(&book, BLESS));
    assert!(runs_it(&book, CHECK), "a test reuses nothing");
}

#[test]
#[cfg(unix)]
fn another_compiler_runs_it_again() {
    let book = counting();
    assert!(runs_it(&book, BLESS));
    let rustc = "#!/bin/sh\n[ $1 = -vV ] && echo patched\nPATH=${PATH#*:} exec rustc \"$@\"";
    let script = r#"mkdir bin; echo "$1" >bin/rustc; chmod +x bin/rustc
        PATH=$PWD/bin:$PATH exec "$0" bless"#;
    assert!(runs_it(&book, &["sh", "-c", script, BOOK, rustc]));
}

#[test]
fn a_result_that_is_damaged_failed_or_not_the_books_is_made_again() {
    let book = counting();
    assert!(runs_it(&book, BLESS));
    for file in fs::read_dir(book.path("target/book-cache")).unwrap() {
        fs::write(file.unwrap().path(), "[{").unwrap();
    }
    fs::remove_file(book.path("runs")).unwrap();
    book.fails(BLESS, &["panicked"]);
    assert!(runs_it(&book, BLESS));
    assert!(runs_it(book.write(OUT, "6\n"), BLESS));
}

#[test]
fn a_trial_that_was_passed_does_not_excuse_a_change() {
    let file = "src/greedy.rs";
    let book = printing(file, &["moves"]);
    book.passes(BLESS);
    book.edit(file, "piles[l] >= piles[r]", "piles[l] > piles[r]");
    book.fails(BLESS, &["is broken"]);
    book.fails(BLESS, &["is broken"]);
}

#[test]
#[cfg(unix)]
fn results_are_kept_in_cargos_target_folder() {
    let (book, elsewhere) = (counting(), tempfile::tempdir().unwrap());
    let setting = format!("CARGO_TARGET_DIR={}", elsewhere.path().display());
    assert!(runs_it(&book, &["env", &setting, BOOK, "internal", "check"]));
    assert!(!runs_it(&book, &["env", &setting, BOOK, "bless"]));
    assert!(!book.path("target").exists());
}

#[test]
fn a_result_that_cannot_be_kept_is_made_again() {
    let book = counting();
    book.write("target", "A file is in the folder's way.");
    assert!(runs_it(&book, CHECK));
    assert!(runs_it(&book, BLESS));
}
