//! JavaScript, as people write it.

use crate::support::judge;

/// The body of a function of `p`.
const BODY: &str = "{
    memo = p.map(() => []);
    const f = (l, r) => l > r ? 0
        : memo[l][r] ??= Math.max(p[l] - f(l + 1, r), p[r] - f(l, r - 1));
    console.error('function stoneGameII() {');
    return f(0, p.length - 1)";

#[test]
fn a_function_is_found_however_it_is_declared() {
    for (start, end, found) in [
        ("var stoneGame = function(p)", " > 0 };", "named the winner"),
        ("const PredictTheWinner = p =>", " >= 0 } // end", "LeetCode 486"),
        ("module.exports = function margin(p)", "}", "the book's"),
        ("exports.margin = (p, seen = new Map()) =>", "}", "the book's"),
        ("let memo;\nexport function stoneGame(p)", "}", "Lucky"),
        (
            "let memo; class Solution { stoneGame(p)",
            " >= 1 } }",
            "Right on all",
        ),
    ] {
        judge("a.js", &format!("{start} {BODY}{end}")).is(0, &[found]);
    }
}

#[test]
fn a_wrong_function_is_caught() {
    judge("a.js", &format!("function predictTheWinner(p) {BODY} > 0 }}"))
        .is(1, &["Wrong on [0]."]);
    judge("a.js", "function margin(p) {}").is(1, &["Your answer: undefined"]);
}

#[test]
fn a_whole_program_may_be_a_module() {
    let first = "import { createInterface } from 'readline';
        createInterface(process.stdin).once('line', console.log);";
    judge("a.js", first)
        .is(1, &["a whole program", "it fails there for each of them"]);
}

#[test]
fn errors_are_in_the_readers_terms() {
    judge("mine.js", "function margin(p) {\n  return p[1][0];\n}")
        .is(1, &["Crashed on [1].", "TypeError", "mine.js:2"])
        .never_says("driver");
    judge("mine.js", "function margin(p) {\n  return p[;\n}")
        .is(2, &["mine.js:2", "SyntaxError"]);
    judge("mine.js", "function margin(p) {\n  return 0;")
        .is(2, &["mine.js:2", "SyntaxError"]);
    judge("a.js", "require('no-such-module'); function margin(p) {}")
        .is(2, &["needs `no-such-module`"]);
    judge("a.js", "const margin = (p) => _.sum(p)").is(2, &["`_`", "lodash"]);
}
