//! The verdicts that the "write it yourself" exercises tell readers to expect.

use crate::support::judge_as;
use itertools::Itertools;
use std::fs;

#[test]
fn the_books_own_solvers_get_the_verdicts_that_it_quotes() {
    for (chapter, solver, game, status) in [
        ("minimax", "minimax", "book", 1),
        ("memoization", "memo", "book", 0),
        ("table", "table", "book", 0),
        ("one-row", "one_row", "book", 0),
        ("relatives", "relatives/stone_game_vii", "vii", 0),
        ("relatives", "relatives/stone_game_iii", "iii", 0),
        ("relatives", "relatives/stone_game_ii", "ii", 0),
    ] {
        let text =
            fs::read_to_string(format!("chapters/{chapter}.md")).unwrap();
        let text = text.split_whitespace().join(" ");
        let quoted = text
            .split("Expect \"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap());
        let quoted = quoted.collect_vec();
        assert!(!quoted.is_empty(), "{chapter} quotes no verdict");

        let source = fs::read_to_string(format!("src/{solver}.rs")).unwrap();
        let start = source.find("// ANCHOR:").unwrap();
        let printed = &source[start..source.rfind("// ANCHOR_END").unwrap()];
        judge_as(game, "solution.rs", printed).is(status, &quoted);
    }
}
