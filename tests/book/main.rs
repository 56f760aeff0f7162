//! The book passes its checks, and the checks fail when they should.

mod faults;
mod fixture;
mod functions;

use fixture::{BOOK, CHAPTER, CODE, Fixture, MAIN, OUT, OUTPUT, SOLVER};
use std::{fs, process::Command};

const CHECK: &[&str] = &[BOOK, "internal", "check"];
const BLESS: &[&str] = &[BOOK, "bless"];
const BUILD: &[&str] = &["mdbook", "build"];

#[test]
fn every_listing_in_the_book_prints_what_the_book_shows() {
    let output = Command::new(BOOK).args(&CHECK[1..]).output().unwrap();
    assert!(
        output.status.success(),
        "\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
}

#[test]
fn the_fixture_is_sound() {
    Fixture::new().passes(CHECK);
}

#[test]
fn a_listing_reads_its_input() {
    let book = Fixture::new();
    let input =
        "```text,input\n{{#include ../examples/expected/demo.in}}\n```\n";
    book.edit(CHAPTER, OUTPUT, &format!("{input}{OUTPUT}"));
    book.edit(SOLVER, "2 + 3", "std::io::stdin().lines().count() as i32");
    book.fails(CHECK, &["one.md:3", "cannot read the included file"]);
    book.write("examples/expected/demo.in", "\n\n\n\n\n").passes(CHECK);
    book.write("examples/expected/demo.in", "\n").fails(CHECK, &["differs"]);
}

#[test]
fn bless_writes_outputs_but_not_a_broken_listings() {
    let book = Fixture::new();
    fs::remove_file(book.path(OUT)).unwrap();
    book.fails(CHECK, &["one.md:3", "cargo book bless"]);
    book.passes(BLESS);
    book.edit(SOLVER, "2 + 3", "7").passes(BLESS);
    assert_eq!(book.read(OUT), "7\n");
    book.edit(MAIN, "answer());", "answer() + 1); panic!()")
        .fails(BLESS, &["panicked"]);
    assert_eq!(book.read(OUT), "7\n");
}

#[test]
fn a_verdict_is_checked_like_an_output() {
    let (book, file) = (Fixture::new(), "examples/expected/demo.verdict");
    book.edit(
        SOLVER,
        "fn answer",
        "fn margin(_: &[i32]) -> i64 { 1 }\nfn answer",
    )
    .edit(MAIN, "answer())", "answer() + margin(&[]) as i32 - 1)")
    .append(
        "```text,verdict\n{{#include ../examples/expected/demo.verdict}}\n```",
    )
    .passes(BLESS);
    book.passes(CHECK);
    book.edit(file, "Wrong on [2]", "Wrong on [3]")
        .fails(CHECK, &["one.md:3", file]);
    book.edit(SOLVER, "margin", "other").edit(MAIN, "margin", "other");
    book.fails(CHECK, &["one.md:3", "the judge gave no verdict"]);
}

#[test]
fn a_file_that_no_chapter_prints_is_named() {
    for file in [
        "examples/lost.rs",
        "examples/expected/lost.out",
        "examples/in/lost.rs",
    ] {
        Fixture::new().write(file, "").fails(CHECK, &[file, "no chapter"]);
    }
    Fixture::new().write("examples/.DS_Store", "").passes(CHECK);
}

#[test]
fn a_missing_measurement_is_not_shown_as_a_dash() {
    let (book, file) = (Fixture::new(), "benches/results.json");
    book.copy(file).append("{{#results}}").passes(CHECK);
    book.edit(file, "\"table/500\"", "\"table/100\"")
        .fails(CHECK, &["one.md:", "lacks table/500"]);
}

#[test]
fn a_long_output_is_not_a_time_out() {
    let book = Fixture::new();
    book.edit(
        MAIN,
        "answer());",
        "answer()); print!(\"{}\", \"x\\n\".repeat(100_000));",
    );
    book.fails(CHECK, &["differs"]);
    book.passes(BLESS);
    book.passes(CHECK);
}

#[test]
#[cfg(unix)]
fn a_stall_longer_than_the_time_limit_is_not_charged_to_the_listing() {
    // The listing freezes the checker, sleeps, thaws it, and works on a little.
    let stall = r#"let checker = std::os::unix::process::parent_id();
        let script = "kill -STOP $0; sleep 11; kill -CONT $0; sleep 1";
        let mut sh = std::process::Command::new("sh");
        sh.args(["-c", script, &checker.to_string()]).status().unwrap();
        5"#;
    Fixture::new().edit(SOLVER, "2 + 3", stall).passes(CHECK);
}

#[test]
fn a_draft_chapter_is_passed_over() {
    let summary = "- [Later]()\n    - [One](one.md)\n";
    let book = Fixture::new();
    book.write("chapters/SUMMARY.md", summary).passes(CHECK);
    book.edit(OUT, "5", "5\n").fails(CHECK, &["one.md:3"]);
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_warning_a_draft_and_another_folder_do_not_stop_the_build() {
    let book = Fixture::new();
    // One lint that warns by default, and one that denies.
    book.edit(SOLVER, "2 + 3", "let x: u8 = 256; 5")
        .edit("chapters/SUMMARY.md", "\n", "\n- [Later]()\n")
        .edit("book.toml", "[build]", "[build]\nbuild-dir = \"site\"")
        .passes(&[BOOK, "build"]);
    assert!(book.read("site/one.html").contains("Bob wins, 3 to 2, as"));
    book.append("[on](#gone)").fails(&[BOOK, "build"], &["site/one.html"]);
}

#[test]
fn dead_links_are_named() {
    let (book, links) = (Fixture::new(), [BOOK, "internal", "links"]);
    let page = |link: &str| format!("<h1 id='top'></h1><a href='{link}'></a>");
    for link in ["#top", "one.html", "./one.html#top", "https://example.com"] {
        book.write("book/one.html", &page(link)).passes(&links);
    }
    for link in
        ["#gone", "two.html", "one.html#gone", "gone.png", "../book.toml"]
    {
        book.write("book/one.html", &page(link))
            .fails(&links, &["one.html", link]);
    }
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_sound_book_builds_with_its_listings_in_place() {
    let book = Fixture::new();
    let nested = format!("{CODE}\n{OUTPUT}").replace('\n', "\n   > ");
    book.append(&format!("1. $x^*$ and $y^*$ cost \\$5.\n\n   > {nested}"));
    book.passes(&["mdbook", "test"]);
    book.passes(&[BOOK, "build"]);
    let page = book.read("book/one.html");
    let (_, quote) = page.split_once("<blockquote>").unwrap();
    let (quote, _) = quote.split_once("</blockquote>").unwrap();
    assert!(
        quote.contains("2 + 3 }\n\nfn main()") && quote.contains(">5\n</code>"),
        "{quote}"
    );
    assert!(
        page.contains("<math")
            && !page.contains("<annotation")
            && !page.contains("<em>")
    );
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_fold_is_run_but_hidden_and_an_exercise_has_an_anchor() {
    let book = Fixture::new();
    book.edit(CHAPTER, "#include ../src", "#fold ../src").append("**2.** Why?");
    book.passes(&[BOOK, "build"]);
    let page = book.read("book/one.html");
    let fold =
        "// Folded: answer, from src/answer.rs.\n<span class=\"boring\">fn";
    assert!(
        page.contains(fold) && page.contains("id=\"exercise-2\""),
        "{page}"
    );
    book.edit(SOLVER, "+", "-").fails(CHECK, &["differs"]);
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_bad_include_formula_or_link_stops_the_build() {
    let fails = |book: &Fixture, cause| book.fails(BUILD, &["one.md", cause]);
    fails(Fixture::new().edit(CHAPTER, ":main", ":gone"), "missing anchor");
    fails(Fixture::new().edit(CHAPTER, "answer.rs", "gone.rs"), "gone.rs");
    fails(Fixture::new().append("$\\gone{x}$"), "\\gone");
    fails(Fixture::new().append("$$\n\\frac{1}{\n$$"), "\\frac");
    fails(Fixture::new().append("An unclosed $x + 1."), "x + 1");
    fails(
        Fixture::new().edit("book.toml", "no-css = true", "no-css = 1"),
        "stylesheet",
    );
    Fixture::new()
        .append("[on](one.md#gone)")
        .fails(&[BOOK, "build"], &["one.html#gone"]);
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_preprocessor_that_cannot_run_is_not_skipped() {
    let book = Fixture::new();
    book.edit("book.toml", "internal listings", "internal gone");
    book.fails(&["mdbook", "test"], &["listings"]);
}
