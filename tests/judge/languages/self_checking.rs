//! The workbench's self-checking programs, run with each language's own tools.
//!
//! Each language has a file of solutions in `self_checking/`. The first is a
//! `margin` that makes whichever fault the variable `FAULT` names. A line
//! `--- 877` is followed by a LeetCode submission, and any other such line by
//! a right body for that problem's starter.

mod program;

use program::{BOOK, Program, Workbench};

/// Every problem, and the file of the library that solves it.
const PROBLEMS: [(&str, &str); 19] = [
    ("book", "linear"),
    ("877", "linear"),
    ("486", "linear"),
    ("atcoder", "linear"),
    ("cses", "linear"),
    ("vii", "relatives/stone_game_vii"),
    ("iii", "relatives/stone_game_iii"),
    ("ii", "relatives/stone_game_ii"),
    ("iv", "relatives/stone_game_iv"),
    ("viii", "relatives/stone_game_viii"),
    ("ring", "relatives/ring"),
    ("slimes", "merging"),
    ("516", "intervals/palindrome"),
    ("375", "intervals/guessing"),
    ("1039", "intervals/triangulation"),
    ("312", "intervals/balloons"),
    ("v", "intervals/stone_game_v"),
    ("1000", "intervals/merge_stones"),
    ("664", "intervals/printer"),
];

const RIGHT: &str = "=== Right ===\nRight on all ";

const ADDS: &str = "\
=== Wrong ===
Wrong on [1, 9].

    Your answer:  10
    Right answer: 8

It should be the margin, Alice's score minus Bob's.

Your number is always the row's total, as if Alice took every pile. After her \
move it is Bob who plays the rest of the row, so its margin must be subtracted, \
not added.

See the book:
https://book.invalid/minimax.html#from-two-scores-to-one-number

On this input, your code printed:

    count 2

Perfect game:

    Alice takes the right 9, Bob takes 1.
    It ends 9 to 1.

Trace this row:
https://book.invalid/table.html?row=1,9";

const LOOPS: &str = "\
=== Never ends ===
No answer on [1, 9] within 2 seconds.

So short an input needs no time at all. Look for a loop that never ends.";

#[track_caller]
fn assert_says(verdict: &str, start: &str, parts: &[&str]) {
    assert!(verdict.starts_with(start), "{verdict}");
    for part in parts {
        assert!(verdict.contains(part), "no {part:?} in:\n{verdict}");
    }
}

/// `error` is how this language reports the crash.
fn check_faults(margin: &Program, error: &str) {
    let says = |fault, start, parts: &[&str]| {
        assert_says(&margin.verdict(fault), start, parts);
    };
    says("none", RIGHT, &["up to 500 piles."]);
    says("scores", RIGHT, &["Your function returns Alice's score."]);
    assert_eq!(margin.verdict("adds"), ADDS);
    assert_eq!(margin.verdict("loops"), LOOPS);
    says("crashes", "=== Crashed ===", &[error, "printed:\n\n    oops"]);
    says(
        "recurses",
        "=== Never ends ===\nThe recursion never ends on [8]",
        &[],
    );
    says("overflows", "=== Too deep ===\nRight as far as 100 piles", &[]);
    let memo = format!("{BOOK}memoization.html");
    says("forgets", "=== Too slow ===", &["right as far as", &memo]);
    // No known mistake gives these answers, so none is named.
    says("slips", "=== Wrong ===", &["  -99\n", "Bob's.\n\nPerfect game:"]);
}

fn check_language(language: &str, solutions: &str, error: &str) {
    let mut solutions = solutions.split("\n--- ");
    let margin = solutions.next().unwrap();
    check_faults(&Workbench::new("book", language).build(margin), error);
    for solution in solutions {
        let (problem, code) = solution.split_once('\n').unwrap();
        let workbench = Workbench::new(problem, language);
        if problem == "877" {
            let verdict = workbench.build(code).verdict("");
            assert_says(&verdict, "=== Unproved ===", &["proves nothing"]);
            continue;
        }
        let starter = workbench.part("starter");
        let mut lines = starter.lines().skip_while(|it| !it.contains("Return"));
        let code = starter.replace(lines.nth(1).unwrap().trim(), code);
        assert_says(&workbench.build(&code).verdict(""), RIGHT, &[]);
    }
}

#[test]
fn python() {
    let solutions = include_str!("self_checking/python.txt");
    check_language("python", solutions, "    Line 5: IndexError");
}

#[test]
fn javascript() {
    let solutions = include_str!("self_checking/javascript.txt");
    check_language("javascript", solutions, "    Line 5: TypeError");
}

#[test]
fn rust() {
    let solutions = include_str!("self_checking/rust.txt");
    check_language("rust", solutions, "    Line 5: index out of bounds");
}

#[test]
fn cpp() {
    let solutions = include_str!("self_checking/cpp.txt");
    check_language("cpp", solutions, "    A bad index");
}

#[test]
fn java() {
    let solutions = include_str!("self_checking/java.txt");
    check_language("java", solutions, "    Line 5: java.lang.ArrayIndex");
}

#[test]
fn the_flags_that_a_cpp_crash_suggests_find_its_line() {
    let code = "int margin(vector<int>& piles) {\n  return piles[9];\n}";
    let flags = "-g -fsanitize=address";
    let program = Workbench::new("book", "cpp").build_with(code, flags);
    assert_says(&program.verdict(""), "=== Crashed ===", &["    Line 2: "]);
}

#[test]
fn java_also_runs_straight_from_its_source() {
    let workbench = Workbench::new("book", "java");
    let program = workbench.build(workbench.part("starter"));
    let verdict = program.shell("java Main.java", &[]);
    assert_says(&verdict, "=== Crashed ===", &["    Line 4: "]);
}

#[test]
fn a_memo_that_is_left_over_is_named() {
    let code = "\
def margin(piles, memo={}):
    def f(l, r):
        if l < r and (l, r) not in memo:
            memo[l, r] = max(piles[l] - f(l + 1, r), piles[r] - f(l, r - 1))
        return memo.get((l, r), piles[l])
    return f(0, len(piles) - 1)";
    let verdict = Workbench::new("book", "python").build(code).verdict("");
    assert_says(&verdict, "=== Wrong ===", &["left over from an earlier call"]);
}

#[test]
fn code_that_gives_no_answer_is_told_why() {
    let (unchecked, absent) = ("=== Not checked ===", "no function called");
    for (language, code, start, part) in [
        ("python", "def margin(piles)\n  pass", unchecked, "Line 1: Syntax"),
        ("python", "\nn = input()", unchecked, "Line 2: EOFError"),
        ("python", "def margin(piles, l, r): pass", unchecked, absent),
        ("javascript", "function margin(piles, l, r) {}", unchecked, absent),
        ("rust", "fn margin(_: &[i32], _: usize) {}", unchecked, absent),
        ("python", "def margin(p): print(1)", "=== Wrong", "must `return`"),
        ("javascript", "function margin(p) {}", "=== Wrong", "must `return`"),
    ] {
        let verdict = Workbench::new("book", language).build(code).verdict("");
        assert_says(&verdict, start, &[part]);
    }
}

#[test]
fn the_library_s_solvers_pass() {
    for (problem, file) in PROBLEMS {
        let path = format!("{}/src/{file}.rs", env!("CARGO_MANIFEST_DIR"));
        let code = std::fs::read_to_string(path).unwrap();
        let verdict = Workbench::new(problem, "rust").build(&code).verdict("");
        assert_says(&verdict, RIGHT, &[]);
    }
}

fn check_starters(language: &str) {
    for (problem, _) in PROBLEMS {
        let workbench = Workbench::new(problem, language);
        let verdict = workbench.build(workbench.part("starter")).verdict("");
        assert_says(&verdict, "=== Crashed ===", &["not ", "yet"]);
    }
}

#[test]
fn every_interpreted_starter_says_that_it_is_not_written() {
    check_starters("python");
    check_starters("javascript");
}

#[test]
#[ignore = "57 compilations; each kind of signature is compiled above"]
fn every_compiled_starter_says_that_it_is_not_written() {
    check_starters("rust");
    check_starters("cpp");
    check_starters("java");
}
