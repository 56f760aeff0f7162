//! A workbench's data comes from its problem's record, and reaches the built book.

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
    assert!(page.contains(" workbenches/iv.js?"));
    assert!(book.read("book/workbenches/iv.js").starts_with("Problems.add("));

    // `cargo book serve` would take a new file for a reason to build again.
    let script = book.path("chapters/workbenches/iv.js");
    let written = || script.metadata().unwrap().modified().unwrap();
    let first = written();
    book.passes(&["mdbook", "build"]);
    assert_eq!(written(), first);
}

#[test]
#[ignore = "needs mdbook: run `cargo book test`"]
fn a_site_can_name_another_compiler_explorer_or_none() {
    let page_with = |setting: &str| {
        let book = with_workbench("iv");
        book.edit("book.toml", "# compiler-explorer =", setting);
        book.passes(&["mdbook", "build"]);
        book.read("book/one.html")
    };
    assert!(page_with("#").contains("https://godbolt.org/"));
    let own = page_with("compiler-explorer =");
    assert!(own.contains("compilers.example.org/") && !own.contains("godbolt"));
    assert!(
        !page_with("compiler-explorer = \"none\" #").contains("data-service")
    );

    with_workbench("iv")
        .edit(
            "book.toml",
            "# compiler-explorer =",
            "compiler-explorer = \"x\" #",
        )
        .fails(CHECK, &["must be \"none\" or an address"]);
}
