//! A printed function that is only subtly wrong stops the book, and so does one
//! that no spec reaches.

use crate::fixture::*;

/// A book that prints the real `file`'s `anchors`, and a `main` that is idle.
pub fn printing(file: &str, anchors: &[&str]) -> Fixture {
    let book = Fixture::empty();
    let module = file.replace("src/", "").replace(".rs", "").replace('/', "::");
    let import = format!("use stone_game::{module}::all;");
    let main = "// ANCHOR: top\n#![allow(dead_code)]\n// ANCHOR_END: top
        // ANCHOR: main\nfn main() {}\n// ANCHOR_END: main\n";
    let mut parts = vec![format!("{MAIN}:top")];
    parts.extend(anchors.iter().map(|anchor| format!("{file}:{anchor}")));
    parts.push(format!("{MAIN}:main"));
    let include = |part| format!("{{{{#include ../{part}}}}}\n");
    let includes: String = parts.iter().map(include).collect();
    book.copy(file).write(MAIN, &format!("{import}\n{main}")).write(OUT, "");
    book.append(&format!("```rust\n{includes}```\n\n{OUTPUT}"));
    book
}

macro_rules! subtle {
    ($($name:ident: $file:expr, $anchors:expr, $from:expr => $to:expr, $cause:expr;)*) => {$(
        #[test]
        fn $name() {
            printing($file, &$anchors)
                .edit($file, $from, $to)
                .fails(CHECK, &["one.md:", $file, "is broken", $cause]);
        }
    )*};
}

subtle! {
    a_cap_that_only_long_rows_reach: "src/relatives/stone_game_ii.rs", ["solver"],
        "[m.max(k)]" => "[m.max(k).min(8)]", "on a row of";
    a_mistake_at_the_judges_full_size: "src/relatives/stone_game_iii.rs", ["solver"],
        "piles.len();" => "piles.len().min(49_999);", "50000 piles";
    a_mistake_on_debts: "src/relatives/stone_game_vii.rs", ["solver"],
        "take_left.max(take_right)" => "take_left.max(take_right).max(0)", "it gives 0, not -2";
    an_overflow: "src/greedy.rs", ["moves"],
        "piles[l] >= piles[r]" => "piles[l] - piles[r] >= 0", "overflow";
    the_poorer_class: "src/parity/plan.rs", ["plan"],
        "even_minus_odd > 0" => "(1..1000).contains(&even_minus_odd)", "it gives";
    a_move_that_is_not_best: "src/table.rs", ["fill", "margin", "moves"],
        "if l == r ||" => "if l == r || r - l == 300 ||", "is not a best move";
    a_rating_that_is_ignored: "src/linear.rs", ["push", "moves"],
        "as_left[l] >= as_right[r]" => "as_left[l] >= as_right[r].min(400)", "is not a best move";
    a_mistake_on_a_word: "src/intervals/printer.rs", ["solver"],
        "f[k][r]" => "f[k + 1][r] + 1", "on \"";
    a_mistake_on_a_large_number: "src/relatives/stone_game_iv.rs", ["solver"],
        "heap.isqrt()" => "heap.isqrt().min(5)", "it gives false, not true";
    a_mistake_in_the_second_argument: "src/intervals/merge_stones.rs", ["solver"],
        "step_by(k - 1)" => "step_by(1)", "], 3";
}

#[test]
fn a_call_that_never_ends() {
    let stall = "piles.len(); while n == 1 { std::thread::park() }";
    printing("src/one_row.rs", &["solver"])
        .hurried()
        .edit("src/one_row.rs", "piles.len();", stall)
        .fails(CHECK, &["one.md:", "is broken", "on [1]", "timed out"]);
}

#[test]
fn a_renamed_solver_is_not_skipped() {
    let book = printing("src/one_row.rs", &["solver"]);
    book.write("src/renamed.rs", &book.read("src/one_row.rs"))
        .edit(CHAPTER, "src/one_row", "src/renamed")
        .edit(MAIN, "one_row::", "renamed::")
        .fails(CHECK, &["one.md:", "nothing holds `margin` in src/renamed.rs"]);
}

#[test]
fn a_spec_does_not_cover_part_of_a_name_or_a_namesake() {
    for (added, name) in [
        ("pub fn margin() {}", "margin"),
        ("pub fn vii() {}", "vii"),
        ("mod other { pub fn margin_vii() {} }", "margin_vii"),
    ] {
        let file = "examples/relatives_disguise.rs";
        let code = format!(
            "#![allow(dead_code)]\npub fn margin_vii() {{}}\n{added}\nfn main() {{}}"
        );
        let output = OUTPUT.replace("demo", "relatives_disguise");
        Fixture::empty()
            .write(file, &code)
            .write("examples/expected/relatives_disguise.out", "")
            .append(&format!(
                "```rust\n{{{{#include ../{file}}}}}\n```\n\n{output}"
            ))
            .fails(CHECK, &["one.md:3", &format!("nothing holds `{name}`")]);
    }
}
