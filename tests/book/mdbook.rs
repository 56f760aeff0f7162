//! mdBook runs the checks, stops when they fail, and shows what they passed.

use crate::fixture::*;
use crate::reuse::{counting, runs_it};

const BUILD: &[&str] = &["mdbook", "build"];
const TEST: &[&str] = &["mdbook", "test"];

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_fault_of_each_kind_stops_the_tests_and_the_build() {
    let book = Fixture::new();
    book.edit(OUT, "5", "6").append("[Bob wins](=game)");
    for command in [TEST, BUILD] {
        book.fails(command, &["one.md:3", "differs", "ends Alice 10, Bob 5"]);
    }
    book.edit(CHAPTER, ":main", ":gone");
    for command in [TEST, BUILD] {
        book.fails(command, &["one.md:3", "missing anchor"]);
    }
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn the_build_reuses_a_result_and_the_tests_do_not() {
    let book = counting();
    assert!(runs_it(&book, BUILD));
    assert!(!runs_it(book.append("More prose."), BUILD));
    assert!(runs_it(&book, TEST));
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_warning_a_draft_and_another_folder_do_not_stop_the_build() {
    let book = Fixture::new();
    // One lint that warns by default, and one that denies.
    book.edit(SOLVER, "2 + 3", "let x: u8 = 256; 5")
        .append("So [Alice wins, 10 to 5](=game), as")
        .edit("chapters/SUMMARY.md", "\n", "\n- [Later]()\n")
        .edit("book.toml", "[build]", "[build]\nbuild-dir = \"site\"")
        .passes(&[BOOK, "build"]);
    assert!(book.read("site/one.html").contains("Alice wins, 10 to 5, as"));
    book.append("[on](#gone)").fails(&[BOOK, "build"], &["site/one.html"]);
    book.fails(TEST, &["one.md:3", "literal out of range"]);
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_sound_book_builds_with_its_listings_in_place() {
    let book = Fixture::new();
    let nested = format!("{CODE}\n{OUTPUT}").replace('\n', "\n   > ");
    book.append(&format!("1. $x^*$ and $y^*$ cost \\$5.\n\n   > {nested}"));
    book.passes(TEST);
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
fn a_formula_that_katex_cannot_render_stops_the_build() {
    let fails = |book: &Fixture, cause| book.fails(BUILD, &["one.md", cause]);
    fails(Fixture::empty().append("$\\gone{x}$"), "\\gone");
    fails(Fixture::empty().append("$$\n\\frac{1}{\n$$"), "\\frac");
    fails(Fixture::empty().append("An unclosed $x + 1."), "x + 1");
    fails(
        Fixture::empty().edit("book.toml", "no-css = true", "no-css = 1"),
        "stylesheet",
    );
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_preprocessor_that_cannot_run_is_not_skipped() {
    let book = Fixture::new();
    book.edit("book.toml", "internal listings", "internal gone");
    book.fails(TEST, &["listings"]);
}

#[test]
#[cfg(unix)]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_listing_links_to_its_files_only_if_the_repository_is_named() {
    let book = Fixture::new();
    book.append("Clone {{#repository}}.");
    let setting =
        |address| format!("MDBOOK_OUTPUT__HTML__GIT_REPOSITORY_URL={address}");
    let page_with = |address| {
        book.passes(&["env", &setting(address), BOOK, "build"]);
        book.read("book/one.html")
    };
    let plain = page_with("");
    assert!(plain.contains("<span>src/answer.rs + examples/demo.rs</span>"));
    assert!(plain.contains("repository.</p>"));

    for (address, files) in [
        ("https://example.org/a/b", "blob/HEAD"),
        ("https://example.org/a/b.git/", "blob/HEAD"),
        ("https://example.org/a/b/tree/main/book", "tree/main/book"),
    ] {
        let page = page_with(address);
        for file in [SOLVER, MAIN] {
            let link = format!("\"https://example.org/a/b/{files}/{file}\">");
            assert!(page.contains(&link), "{address}: {link}");
        }
        assert!(page.contains("repository, <a href=\"https://example.org/a/b"));
    }
    let for_ssh = ["env", &setting("git@example.org:a/b"), BOOK, "build"];
    book.fails(&for_ssh, &["`git-repository-url` must be an address"]);
}
