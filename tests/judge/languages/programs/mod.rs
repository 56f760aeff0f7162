//! The programs that a page joins round a reader's code: the one for Check, and
//! the file to take away. Each language has one solution, in `faults.*`, whose
//! input says which fault to make. So each program is built only once.

mod built;

use built::Program;
use itertools::Itertools;
use stone_game::drivers::{self, Language};
use stone_game::drivers::{cpp::CPP, java::JAVA, rust::RUST};
use stone_game::drivers::{javascript::JAVASCRIPT, python::PYTHON};
use stone_game::problems::by_id;

/// What the first pile makes a solution do. Otherwise it adds up the piles.
const PRINTS: &str = "[-1]";
const CRASHES: &str = "[-2]";
const HANGS: &str = "[-3]";
const NEVER_RETURNS: &str = "[-4]";
const GOES_DEEP: &str = "[-5]";

fn faults(language: &Language) -> &'static str {
    match language.id {
        "cpp" => include_str!("faults.cpp"),
        "java" => include_str!("faults.java"),
        "javascript" => include_str!("faults.js"),
        "python" => include_str!("faults.py"),
        _ => include_str!("faults.rs"),
    }
}

/// The place in an error of the line that is marked as the one to crash.
fn crashing_line(language: &Language, before: &str) -> String {
    let line = faults(language).lines().position(|it| it.contains("Crashes"));
    format!("{before}{}", line.unwrap() + 1)
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// `place` is what comes before a line's number in an error.
fn check_reports(language: &Language, place: &str) -> Program {
    let program = Program::for_check(language, "book", faults(language));
    let reports = program.reports(&["[1, 2]", "[3,4*1000,-9]", CRASHES]);
    let start = "@judge ready margin\n@judge =3\n@judge =3994\n";
    assert!(reports.starts_with(start), "{reports}");
    let error = reports.split_once("@judge error\n").expect(&reports).1;
    assert_has(error, &[&crashing_line(language, place)]);
    program
}

fn check_guard(language: &Language, place: &str, overflow: &str) {
    let program = check_reports(language, place);
    assert_has(&program.reports(&[CRASHES]), &["before\n@judge error\n"]);
    assert_has(&program.reports(&[GOES_DEEP]), &["@judge =100000\n"]);
    assert_has(&program.reports(&[NEVER_RETURNS]), &["@judge error", overflow]);

    // Each call prints 2,000 bytes, so these would pass the service's 32 KB.
    let inputs = [&[PRINTS; 40][..], &[CRASHES]].concat();
    let reports = program.reports(&inputs);
    assert_eq!(reports.matches("@judge =-1\n").count(), 40);
    assert_has(&reports, &["margin\nchatter", "before\n@judge error"]);
    assert!(reports.len() < 13_000, "{} bytes", reports.len());

    for (limits, late) in [("1500 60000", "call"), ("60000 1500", "total")] {
        let reports = program.run(&format!("{limits}\n{HANGS}\n")).1;
        assert_has(&reports, &[&format!("before\n@judge late {late}\n")]);
    }
}

#[test]
fn the_driver_reports_to_check_in_python() {
    check_reports(&PYTHON, "\"solution.py\", line ");
}

#[test]
fn the_driver_reports_to_check_in_javascript() {
    check_reports(&JAVASCRIPT, "<anonymous>:");
}

#[test]
fn the_guard_keeps_within_a_services_limits_in_cpp() {
    check_guard(&CPP, "solution.cpp:", "stack-overflow");
}

#[test]
fn the_guard_keeps_within_a_services_limits_in_java() {
    check_guard(&JAVA, ".java:", "StackOverflowError");
}

#[test]
fn the_guard_keeps_within_a_services_limits_in_rust() {
    check_guard(&RUST, ".rs:", "overflowed its stack");
}

fn check_take_away(language: &Language) {
    let program = Program::to_take_away(language, faults(language));
    let says = |cases: &str, status, verdict: &str| {
        let (code, text) = program.run_on(cases);
        assert!(text.ends_with(&format!("{verdict}\n")), "{text}");
        assert_eq!(code, Some(status));
    };
    let right =
        format!("[1,2]|true|3\n[7*3]|false|21\n{GOES_DEEP}|true|100000\n");
    says(&right, 0, "All 3 answers were right.");
    says(
        "[1]|1|9\n[1,2]|4|3\n[5]|6|6\n",
        1,
        "Wrong on [1,2]\nYour answer:  3\nRight answer: 4",
    );
    for input in [CRASHES, NEVER_RETURNS] {
        says(&format!("[1]|1\n{input}|0\n"), 1, &format!("Crashed on {input}"));
    }
    says(&format!("{HANGS}|0\n"), 1, &format!("Too slow on {HANGS}"));
}

#[test]
fn the_file_to_take_away_gives_a_verdict_in_python() {
    check_take_away(&PYTHON);
}

#[test]
fn the_file_to_take_away_gives_a_verdict_in_javascript() {
    check_take_away(&JAVASCRIPT);
}

#[test]
fn the_file_to_take_away_gives_a_verdict_in_cpp() {
    check_take_away(&CPP);
}

#[test]
fn the_file_to_take_away_gives_a_verdict_in_java() {
    check_take_away(&JAVA);
}

#[test]
fn the_file_to_take_away_gives_a_verdict_in_rust() {
    check_take_away(&RUST);
}

/// This problem has two parameters, and the book's name for it is a common one.
#[test]
fn leetcodes_starter_is_found_and_called_in_each_language() {
    for language in drivers::LANGUAGES {
        let starter = language.starter(by_id("1000").unwrap());
        let program = Program::for_check(language, "1000", &starter);
        let reports = program.reports(&["[1,2]\t2"]);
        assert_has(&reports, &["@judge ready merge", "@judge error\n", "not "]);
    }
}

#[test]
fn a_signature_is_leetcodes_own_or_else_the_books() {
    let signatures = |id| {
        let all = drivers::LANGUAGES.iter();
        all.map(|it| it.signature(by_id(id).unwrap())).collect_vec()
    };
    assert_eq!(
        signatures("iii"),
        [
            "def stoneGameIII(self, stoneValue: List[int]) -> str",
            "var stoneGameIII = function(stoneValue)",
            "pub fn stone_game_iii(stone_value: Vec<i32>) -> String",
            "string stoneGameIII(vector<int>& stoneValue)",
            "public String stoneGameIII(int[] stoneValue)",
        ]
    );
    assert_eq!(signatures("book")[2], "fn margin(piles: &[i32]) -> i64");
    assert_eq!(signatures("ring")[4], "long ring(int[] piles)");
}

#[test]
fn what_cannot_be_called_is_reported() {
    for (language, code, report) in [
        (&PYTHON, "def margin(a, b): pass", "absent"),
        (&PYTHON, "def margin(p): SortedList(p)", "missing SortedList"),
        (&PYTHON, "import no_such_library", "missing no_such_library"),
        (&JAVASCRIPT, "function other(p) {}", "absent"),
        (&JAVASCRIPT, "var margin = (p) => _.sum(p)", "missing lodash"),
        (&JAVA, "class Other { int margin(int[] p) { return 0; } }", "absent"),
        (&RUST, "fn margin(_: &[i32], _: usize) {}", "absent"),
    ] {
        let reports =
            Program::for_check(language, "book", code).reports(&["[1]"]);
        assert_has(&reports, &[&format!("@judge {report}\n")]);
    }
}
