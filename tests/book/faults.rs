//! Each fault in a listing or a fence that must stop the book.

use crate::fixture::*;

/// `name: file, old text => new text, words of the error;`
macro_rules! faults {
    ($($name:ident: $file:expr, $from:expr => $to:expr, $cause:expr;)*) => {$(
        #[test]
        fn $name() {
            Fixture::new().edit($file, $from, &$to).fails(CHECK, &["one.md:", $cause]);
        }
    )*};
}

const TOP: &str = "# One";

fn fold(text: &str) -> String {
    format!("<details><summary>Answer</summary>\n\n{text}\n\n</details>")
}

faults! {
    stale_output: OUT, "5" => "6", "examples/expected/demo.out differs";
    extra_blank_line: OUT, "5" => "5\n", "examples/expected/demo.out differs";
    broken_solver: SOLVER, "+" => "-", "the listing prints\n-1";
    needs_the_crate: SOLVER, "2 + 3" => "crate::five()", "does not compile alone";
    warning: SOLVER, "2 + 3" => "let x = 1; 5", "unused variable";
    needs_2024: SOLVER, "2 + 3" => "if let [x] = [5][..] && x > 0 { x } else { 0 }", "2021";
    panics: SOLVER, "2 + 3" => "panic!(\"boom\")", "boom";
    prints_without_end: SOLVER, "2 + 3" => "loop { println!(\"{:999}\", 0); }", "printed over";
    windows_line_ends: OUT, "\n" => "\r\n", "only in its line ends";
    no_last_line_end: OUT, "\n" => "", "only in its line ends";
    directive_in_code: SOLVER, "2 + 3" => "5 /* {{#include gone.md}} */", "take it for a directive";
    escape_in_code: SOLVER, "2 + 3" => "5 /* \\{{#a}b}} */", "take it for a directive";
    hidden_line: SOLVER, "2 + 3" => "\"\n# 12\".len() as i32", "would hide";
    uses_another_solver: MAIN, "answer::" => "other::", "uses {\"src/other.rs\"}";
    uses_its_own_copy: MAIN, "use stone_game::answer::answer;" => "fn answer() {}", "uses {}";
    unheld_function: SOLVER, "fn answer" => "pub fn answer", "nothing holds `answer` in src/answer.rs";
    public_const_function: SOLVER, "fn answer" => "pub const fn answer", "nothing holds `answer`";
    function_for_the_crate: SOLVER, "fn answer" => "#[inline] pub(crate)\nfn answer", "nothing holds `answer`";
    public_method: SOLVER, "2 + 3" => "struct A; impl A { pub fn five() -> i32 { 5 } } let _ = A; A::five()", "nothing holds `five`";
    wrong_count: CHAPTER, TOP => "It prints [6](=demo.out:1).", "`demo.out:1` gives [5]";
    complains: SOLVER, "2 + 3" => "eprintln!(\"psst\"); 5", "psst";
    missing_file: CHAPTER, "answer.rs" => "gone.rs", "cannot read the included file src/gone.rs";
    missing_anchor: CHAPTER, ":solver" => ":gone", "has no `ANCHOR: gone`";
    unclosed_anchor: MAIN, "ANCHOR_END" => "END", "has no `ANCHOR_END: main`";
    outside_file: CHAPTER, "../src" => "../../src", "outside the book";
    include_in_prose: CHAPTER, TOP => "{{#include ../examples/expected/demo.out}}", "outside a fence";
    typed_rust: CHAPTER, "}}\n\n" => "}}\nfn more() {}\n", "`fn more() {}` is typed";
    typed_output: CHAPTER, "{{#include ../examples/expected/demo.out}}" => "5", "`5` is typed";
    typed_beside_include: CHAPTER, "demo.out}}" => "demo.out}} 6", "is typed";
    ignored: CHAPTER, "```rust" => "```rust,ignore", "`rust,ignore` would go unchecked";
    not_run: CHAPTER, "```rust" => "```rust,no_run", "`rust,no_run` would go unchecked";
    plain_text: CHAPTER, TOP => "```text\n5\n```", "`text` would go unchecked";
    unmarked: CHAPTER, TOP => "~~~\nfn main() {}\n~~~", "`` would go unchecked";
    posing_as_markdown: CHAPTER, TOP => "```markdown\nfn main() {}\n```", "only for showing";
    indented_block: CHAPTER, TOP => "    fn main() {}", "indented block";
    html_block: CHAPTER, TOP => "<pre>5</pre>", "inside HTML";
    in_a_list: CHAPTER, TOP => "1. Try:\n\n   ```rust\n   fn main() {}\n   ```", "is typed";
    in_a_quote: CHAPTER, TOP => "> ```rust\n> fn main() {}\n> ```", "is typed";
    in_a_fold: CHAPTER, TOP => fold("```rust\nfn main() {}\n```"), "is typed";
    in_a_tight_fold: CHAPTER, TOP => "<details>\n```rust\nfn main() {}\n```", "inside HTML";
    no_main: CHAPTER, "{{#include ../examples/demo.rs:main}}" => "", "no `main`";
    no_output: CHAPTER, OUTPUT => "", "no `text,output` fence follows";
    no_listing: CHAPTER, CODE => "", "follows no listing";
    verdict_on_nothing: CHAPTER, TOP => "```text,verdict\n{{#include ../examples/expected/gone.verdict}}\n```", "named after no listing";
    anothers_output: CHAPTER, "demo.out" => "other.out", "must include all of examples/expected/demo.out";
}
