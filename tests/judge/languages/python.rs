//! Python, as people write it.

use crate::support::{command, judge, judge_as, judge_with};

const MEMO: &str = r#"
class Solution:
    """Not def stoneGameII(self), and no input()."""
    def stoneGame(self, piles: List[int]) -> bool:
        @cache
        def f(l, r):
            if l > r:
                return 0
            return max(-inf, piles[l] - f(l + 1, r), piles[r] - f(l, r - 1))
        print("piles", piles, end="")
        return f(0, len(piles) - 1) > 0

print(Solution().stoneGame([5, 3, 4, 5]))
if __name__ == "__main__":
    raise SystemExit(input())
"#;

/// Far quicker to judge than the memo, for tests that need no recursion.
const ONE_ROW: &str =
    include_str!("../../../examples/translations/python/one_row_877.py");

const PROGRAM: &str =
    include_str!("../../../examples/translations/python/practice_deque.py");

#[test]
fn a_submission_gets_leetcodes_imports_and_may_be_edited() {
    let mut command = command();
    command.env("PYTHONSAFEPATH", "1");
    judge_with(command, "a b.py", MEMO)
        .is(0, &["Right on all", "named the winner"]);
    let number = ONE_ROW.replace(" > 0", "").replace("] - dp", "] + dp");
    judge("a.py", &number).is(0, &["Lucky", "Your number"]);
    judge("a.py", &number.replace("-> bool", "-> int")).is(1, &["Wrong on"]);
}

#[test]
fn a_helpful_bob_is_lucky_and_the_parity_argument_is_sound() {
    let helpful = ONE_ROW.replace("] - dp", "] + dp");
    judge("a.py", &helpful).is(0, &["Lucky: it passes all", "Trace it"]);
    let parity = "
class Solution:
    def stoneGame(self, p):
        return max(sum(p[::2]), sum(p[1::2])) > sum(p) / 2";
    judge("a.py", parity).is(0, &["Unproven", "sums of the parity argument"]);
}

#[test]
fn stone_game_iii_may_recurse_fifty_thousand_deep() {
    let text = "
class Solution:
    def stoneGameIII(self, v: List[int]) -> str:
        s = [0, *accumulate(v)]
        @functools.lru_cache(None)
        def f(i):
            ends = range(i + 1, min(i + 3, len(v)) + 1)
            return max((s[j] - s[i] - f(j) for j in ends), default=0)
        return 'Tie' if f(0) == 0 else 'Alice' if f(0) > 0 else 'Bob'
";
    judge("a.py", text).is(0, &["up to 50,000 piles", "a larger stack"]);
}

#[test]
fn a_score_above_zero_is_true_in_disguise() {
    let score = ONE_ROW.replace(") > 0", ") + sum(piles) > 0");
    judge("a.py", &score).is(0, &["Lucky", "does not turn where"]);
}

#[test]
fn a_library_that_only_leetcode_has_is_not_the_readers_crash() {
    judge("a.py", "def margin(p): return SortedList(p)[maxsize]")
        .is(2, &["needs `SortedList`", "we supply no outside library"]);
}

#[test]
fn a_default_argument_leaks() {
    let text = "
def margin(p, l=0, r=0, memo={}):
    if l + r == len(p):
        return 0.0
    if (l, r) not in memo:
        memo[l, r] = max(p[l] - margin(p, l + 1, r), p[~r] - margin(p, l, r + 1))
    return memo[l, r]
";
    judge("a.py", text).is(1, &["the margin", "[2] is right alone"]);
}

#[test]
fn a_whole_program_must_print_a_whole_number() {
    let halved = PROGRAM.replace("print(margin(", "print(1 / 1 * margin(");
    judge_as("atcoder", "a.py", &halved)
        .is(1, &["Your answer: 1.0 Right answer: 1"]);
}

#[test]
fn errors_are_in_the_readers_terms() {
    judge("mine.py", "def margin(p):\n    return p[1]")
        .is(1, &["Crashed on [1].", "\"mine.py\", line 2", "IndexError"])
        .never_says("driver");
    judge("mine.py", "def margin(p):\n    return p[")
        .is(2, &["\"mine.py\", line 2", "SyntaxError"]);
    judge("a.py", "def margin(p): return margin(p)").is(1, &["recursion"]);
    judge("a.py", "import no_such_library\ninput()")
        .is(2, &["needs `no_such_library`", "pip"]);
    judge("a.py", "def margin(p: Piles): return 0")
        .is(2, &["before its function could be called", "NameError"]);
    judge("a.py", "import math\nLOW = math.flor(0)\ndef margin(p): return LOW")
        .is(1, &["line 2", "flor"]);
    judge("a.py", "import pypyjit\ninput()").is(2, &["run it with PyPy"]);
}

#[test]
fn a_files_own_tests_are_no_part_of_its_solution() {
    let tests = "import unittest\nunittest.main()\nprint(input())";
    judge("a.py", &format!("{ONE_ROW}{tests}")).is(0, &["Right on all"]);
    let text = "assert margin([1])\ndef margin(p): return ZERO\nZERO = int()";
    judge("a.py", text).is(1, &["Wrong on [1].", "Your answer: 0"]);
}

#[test]
fn python_2_is_never_imitated() {
    let method = |body| {
        format!(
            "class Solution(object):\n def predictTheWinner(self, p):\n  {body}"
        )
    };
    for (body, cure) in [
        ("print p", "line 3: for `print`, write `print(...)`"),
        ("return xrange(1 / 2)", "write `range` - line 3: on whole numbers"),
        ("return max(None, 1)", "use `-inf`"),
    ] {
        judge("a.py", &method(body)).is(2, &["needs Python 2", cure]);
    }
    judge("a.py", &method("return p[9] or xrange"))
        .is(1, &["IndexError", "was judged as Python 3"]);
}

#[test]
fn a_program_meets_what_it_would_at_its_judge() {
    let threaded = "import threading
def main(): print([][int(input())])
threading.Thread(target=main).start()";
    judge("a.py", threaded).is(1, &["Crashed on", "IndexError"]);
    let deep = "down = lambda k: k and down(k - 1)\n".to_owned()
        + &PROGRAM.replace("    input()", "    down(int(input()))");
    judge_as("atcoder", "a.py", &deep).is(1, &["Crashed on", "RecursionError"]);
    judge_as("atcoder", "a.py", "input(); print(7, 8)")
        .is(1, &["Your answer: 8", "It printed: 7 8"]);
}

#[test]
fn a_program_s_error_is_not_dropped_for_its_margin() {
    let needy = PROGRAM.replace("    input()", "    import no_such_library");
    judge("a.py", &needy).is(2, &["needs `no_such_library`"]);
}

#[test]
fn a_grid_made_by_multiplying_is_named() {
    let text = "def margin(p):
    n = len(p)
    memo = [[None] * n] * n
    def f(l, r):
        if l < r and memo[l][r] is None:
            memo[l][r] = max(p[l] - f(l + 1, r), p[r] - f(l, r - 1))
        return p[l] if l == r else memo[l][r]
    return f(0, n - 1)";
    judge("a.py", text).is(1, &["Wrong on", "is the same list"]);
    let other = text.replace("memo[l][r] is None", "not memo[l][r]");
    judge("a.py", &other.replace("max(", "1 + max("))
        .is(1, &["Look at line 3"]);
}

#[test]
fn a_script_is_a_program_if_a_run_shows_that_it_reads() {
    let script = "
from os import read
def lead(p):
    return 0
print(lead(read(0, 99)))";
    judge("a.py", script).is(1, &["a whole program", "Wrong"]);
    judge("a.py", &script.replace("read(0, 99)", "[]"))
        .is(2, &["nothing that can be judged"]);
}
