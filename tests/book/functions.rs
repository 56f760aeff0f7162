//! A printed function that is only subtly wrong stops the book, even though
//! its listing still prints the right output.

use crate::CHECK;
use crate::fixture::Fixture;

/// A book that prints all of `file`, then `examples/NAME.rs`.
fn printing(file: &str, anchors: &[&str], name: &str) -> Fixture {
    let (book, example) = (Fixture::new(), format!("examples/{name}"));
    let include = |anchor| format!("{{{{#include ../{file}:{anchor}}}}}\n");
    let includes: String = anchors.iter().map(include).collect();
    book.copy(file)
        .copy(&format!("{example}.rs"))
        .copy(&format!("examples/expected/{name}.out"));
    book.append(&format!(
        "```rust\n{includes}{{{{#include ../{example}.rs:main}}}}\n```\n\n\
         ```text,output\n{{{{#include ../examples/expected/{name}.out}}}}\n```"
    ));
    book
}

macro_rules! subtle {
    ($($name:ident: $file:expr, $anchors:expr, $example:expr, $from:expr => $to:expr, $cause:expr;)*) => {$(
        #[test]
        fn $name() {
            printing($file, &$anchors, $example)
                .edit($file, $from, $to)
                .fails(CHECK, &["one.md:", $file, "is broken", $cause]);
        }
    )*};
}

const TABLE: [&str; 3] = ["fill", "margin", "moves"];

subtle! {
    a_cap_that_only_long_rows_reach: "src/relatives/stone_game_ii.rs", ["solver"], "relatives_ii",
        "[m.max(k)]" => "[m.max(k).min(8)]", "on a row of";
    a_mistake_at_the_judges_full_size: "src/relatives/stone_game_iii.rs", ["solver"], "relatives_iii",
        "piles.len();" => "piles.len().min(49_999);", "50000 piles";
    a_mistake_on_debts: "src/relatives/stone_game_vii.rs", ["solver"], "relatives_vii",
        "take_left.max(take_right)" => "take_left.max(take_right).max(0)", "it gives [0], not [-2]";
    an_overflow: "src/greedy.rs", ["moves"], "game_greedy",
        "piles[l] >= piles[r]" => "piles[l] - piles[r] >= 0", "overflow";
    the_poorer_class: "src/parity/plan.rs", ["plan"], "parity",
        "even_minus_odd > 0" => "(1..1000).contains(&even_minus_odd)", "it gives";
    a_move_that_is_not_best: "src/table.rs", TABLE, "table",
        "if l == r ||" => "if l == r || r - l == 300 ||", "is not a best move";
    a_rating_that_is_ignored: "src/linear.rs", ["push", "moves"], "greed_moves",
        "as_left[l] >= as_right[r]" => "as_left[l] >= as_right[r].min(400)", "is not a best move";
    a_call_that_never_ends: "src/one_row.rs", ["solver"], "one_row",
        "piles.len();" => "piles.len(); while n == 9 { std::thread::park() }", "did not end";
}

#[test]
fn a_renamed_solver_is_not_skipped() {
    let book = printing("src/one_row.rs", &["solver"], "one_row");
    book.passes(CHECK);
    book.write("src/renamed.rs", &book.read("src/one_row.rs"))
        .edit("chapters/one.md", "src/one_row", "src/renamed")
        .edit("examples/one_row.rs", "one_row::", "renamed::")
        .fails(CHECK, &["one.md:", "nothing holds `margin` in src/renamed.rs"]);
}
