//! A workbench's data comes from the judge, and reaches the built book.

use crate::fixture::*;

fn with_workbench(problem: &str) -> Fixture {
    let book = Fixture::empty();
    book.append(&format!(
        "<div class=\"workbench\" data-problem=\"{problem}\"></div>"
    ));
    book
}

#[test]
fn a_problem_that_the_judge_does_not_know_is_refused() {
    with_workbench("chess").fails(CHECK, &["one.md:3", "`chess`"]);
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn the_cases_are_in_a_script_and_a_site_can_name_its_own_pyodide() {
    let book = with_workbench("iv");
    book.edit("book.toml", "# pyodide = \"pyodide/\"", "pyodide = \"py\"");
    book.passes(&["mdbook", "build"]);
    let page = book.read("book/one.html");
    assert!(page.contains("data-pyodide=\"py/\""));
    assert!(page.contains("data-cases=\"workbenches/iv.js?"));
    assert!(book.read("book/workbenches/iv.js").starts_with("Problems.add("));

    // `cargo book serve` would take a new file for a reason to build again.
    let script = book.path("chapters/workbenches/iv.js");
    let written = || script.metadata().unwrap().modified().unwrap();
    let first = written();
    book.passes(&["mdbook", "build"]);
    assert_eq!(written(), first);
}
