//! What the prose may state, and what is refused.

use crate::fixture::{CHECK, Fixture};

/// Puts each case in a section of its own, and finds its cause at its own line.
fn assert_refused(cases: &[(&str, &str)]) {
    let book = Fixture::empty();
    let mut lines = Vec::new();
    for (text, _) in cases {
        book.append(&format!("## A\n\n{text}"));
        lines.push(book.read("chapters/one.md").lines().count());
    }
    let log = book.fails(CHECK, &[]);
    for ((text, cause), line) in cases.iter().zip(lines) {
        let place = format!("chapters/one.md:{line}:");
        let mut errors = log.lines().filter(|error| error.contains(&place));
        assert!(errors.any(|error| error.contains(cause)), "{text}\n{log}");
    }
}

#[test]
fn true_statements_pass() {
    let text = r#"On `[1, 3, 1]`, [Bob wins, **3 to
2**](=game), as $f(0, 2) = 1 - 2 = {-1}$. It fuses to [`[-1]`](=fused), and he
takes [the 3](=last:LL) in [6](=3*2) seconds, for \$5.

On `[1, −3, 1]`, [the margin is −3](=game). `[0] * n`, `[0; n]` and `(10, 5)` are
no rows, so [the margin is −3](=game) still.

**1.** Here [Alice gets 10](=game), and VIII gives [15](=answer:viii). On `7`
[she loses](=answer:iv), `"abab"` takes [3](=answer:664), and `[3, 2, 4, 1], 3` gives
[−1](=answer:1000).

| Alice | 3 |
|---|---|
| $O(n \sqrt{n})$ | [4](=f(0,3)) |"#;
    Fixture::empty().append(text).passes(CHECK);
}

#[test]
fn false_statements_are_refused() {
    assert_refused(&[
        ("`[1, 3, 1]`: [Alice wins, 3 to 2](=game)", "ends Alice 2, Bob 3"),
        ("`[1, 3, 1]`: [Bob wins, 4 to 1](=game)", "ends Alice 2, Bob 3"),
        ("`[1, 4, 1]`: [Bob wins, 3 to 2](=game)", "ends Alice 2, Bob 4"),
        (
            "`[1, 3, 1]`, `[1, −3, 1]`: [Bob wins, 3 to 2](=game)",
            "on [1, -3, 1]",
        ),
        ("`[1, 3, 1]` fuses to [`[1]`](=fused)", "`fused` gives [-1]"),
        ("`[1, 3, 1]`: $f(0, 2) = 1$", "is false"),
        ("> So\n> $1 + 2 = {-1}$", "is false"),
        ("`7`: [Alice wins](=answer:iv)", "`iv` on `7`"),
        ("`[3, 1, 5, 8]`: [96](=example:312)", "gives 167"),
        ("[it]: =game\n\n[Bob wins][it]", "ends Alice 10, Bob 5"),
    ]);
}

#[test]
fn an_example_that_a_known_mistake_gets_right_is_refused() {
    assert_refused(&[
        (r#"`"stones"`: [3](=example:516)"#, "those of one array"),
        ("`[2, 3]`: [9](=example:312)", "best-paying balloon"),
        ("`[3, 7, 2, 3, 1], 3`: [22](=example:1000)", "cheapest group"),
        ("`7`: [Bob wins](=example:iv)", "too easy an example"),
        ("`[3, 101]`: [404](=example:312)", "is not an input of"),
    ]);
    Fixture::empty().append("`[2, 3]`: [9](=answer:312)").passes(CHECK);
}

#[test]
fn words_outside_the_phrases_are_refused() {
    assert_refused(&[
        ("`[1, 3, 1]`: [Alice does not lose](=game)", "not one of the phrases"),
        ("[Alice never wins](=game)", "not one of the phrases"),
        ("[Alice ~~wins~~](=game)", "not one of the phrases"),
        ("[she gets 12](=answer:vii)", "`she` cannot be checked"),
        ("`7`: [Bob wins by 1](=answer:iv)", "not one of the phrases"),
        ("[at most 20](=answer:slimes)", "`at` cannot be checked"),
        ("[not 5](=f(0,3))", "`not` cannot be checked"),
        ("[over 6](=3*2)", "`over` cannot be checked"),
        ("[any but the 3](=taken:L)", "`any` cannot be checked"),
        ("[never `[-2, 3]`](=fused)", "`never` cannot be checked"),
        ("[5](=gone)", "`gone` is not a number"),
        ("[5](=answer:516)", "no problem called `516` takes `[3, 7, 2, 3]`"),
    ]);
}

#[test]
fn what_would_go_unchecked_is_refused() {
    assert_refused(&[
        ("Alice wins, 4 to 1", "nothing checks"),
        ("Alice&nbsp;<b>10</b>", "nothing checks"),
        ("[so](=the game)", "nothing checks"),
        ("<summary>[so](=game)</summary>", "nothing checks"),
        (r"$\sqrt{16} = 5$", "does not know"),
        ("$ 2 + 2 $", "cannot be read as a formula"),
        ("<summary>$2 < 1$</summary>", "cannot be read as a formula"),
    ]);
    let wrapped = "> She wins\n> by **3**";
    Fixture::empty().append(wrapped).fails(CHECK, &["one.md:3", "wins by 3"]);
}

#[test]
fn what_looks_like_a_row_and_is_not_one_is_refused() {
    let rows = [
        "`[1, –3, 1]`",
        "`[1 3 1]`",
        "`[1; 3; 1]`",
        "`[1, 3, 1,]`",
        "`[1, 3, 1`",
        "`[1, 3, l]`",
        "`[1, 2, …]`",
        "`[1.5]`",
        "`[3000000000]`",
        "`(1, 3, 1)`",
        "`1 3 1`",
        "`vec![1, 3]`",
        "[1, 3, 1]",
        "$[1, 3, 1]$",
    ];
    assert_refused(&rows.map(|row| (row, "looks like a row")));
}

#[test]
fn a_directive_that_cannot_be_followed_is_refused() {
    for (text, cause) in [
        ("{{#figure parity}}", "no caption"),
        ("{{#figure gone}}\nA caption.", "no figure called `gone`"),
        ("{{#playground ../src/answer.rs}}", "not a directive"),
    ] {
        Fixture::empty().append(text).fails(CHECK, &["one.md:3", cause]);
    }
}

#[test]
fn a_missing_measurement_is_not_shown_as_a_dash() {
    let (book, file) = (Fixture::empty(), "benches/results.json");
    book.copy(file).append("{{#results}}").passes(CHECK);
    book.edit(file, "\"table/500\"", "\"table/100\"")
        .fails(CHECK, &["one.md:", "lacks table/500"]);
}
