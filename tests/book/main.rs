//! The book passes its checks, and the checks fail when they should.

mod faults;
mod fixture;
mod functions;
mod limits;
mod mdbook;
mod prose;
mod reuse;
mod workbench;

use fixture::*;
use std::{fs, process::Command};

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
fn every_problem_that_has_a_workbench_has_a_checked_example() {
    let chapters = fs::read_dir("chapters").unwrap();
    let book: String = chapters
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "md"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    let after = book.split("data-problem=\"").skip(1);
    let problems = Vec::from_iter(after.flat_map(|s| s.split('"').next()));
    assert!(!problems.is_empty());
    // These two ask only for the winner of the book's own game.
    for problem in problems.iter().filter(|id| !["877", "486"].contains(id)) {
        assert!(book.contains(&format!("](=example:{problem})")), "{problem}");
    }
}

#[test]
fn the_fixture_is_sound() {
    Fixture::new().passes(CHECK);
}

#[test]
fn a_listing_reads_its_input() {
    let book = Fixture::new();
    book.edit(SOLVER, "2 + 3", "std::io::stdin().lines().count() as i32");
    book.reading("\n\n\n\n\n").passes(CHECK);
    book.write(IN, "\n").fails(CHECK, &["differs"]);
    fs::remove_file(book.path(IN)).unwrap();
    book.fails(CHECK, &["one.md:3", "cannot read the included file"]);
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
fn a_file_that_no_chapter_prints_is_named() {
    for file in [
        "examples/lost.rs",
        "examples/expected/lost.out",
        "examples/in/lost.rs",
    ] {
        Fixture::empty().write(file, "").fails(CHECK, &[file, "no chapter"]);
    }
    Fixture::empty().write("examples/.DS_Store", "").passes(CHECK);
}

#[test]
fn a_listing_may_be_in_rust_alone_only_after_the_first_two_parts() {
    let book = Fixture::new();
    let in_part = |part: usize| {
        let earlier = "# Part\n\n- [Draft]()\n\n".repeat(part);
        let summary = format!("# Summary\n\n{earlier}- [One](one.md)\n");
        book.write("chapters/SUMMARY.md", &summary)
    };
    for part in [1, 2] {
        in_part(part).fails(CHECK, &["one.md:3", "examples/translations"]);
    }
    in_part(3).passes(CHECK);
}

#[test]
fn a_draft_chapter_is_passed_over() {
    let summary = "- [Later]()\n    - [One](one.md)\n";
    let book = Fixture::new();
    book.write("chapters/SUMMARY.md", summary).passes(CHECK);
    book.edit(OUT, "5", "5\n").fails(CHECK, &["one.md:3"]);
}

#[test]
fn dead_links_are_named() {
    let (book, links) = (Fixture::empty(), [BOOK, "internal", "links"]);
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
