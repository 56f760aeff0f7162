//! What is found in a file's text, with no compiler.

use super::{LANGUAGES, Solution, Source};
use anyhow::Result;
use itertools::Itertools;
use stone_game::problems::by_id;

fn read(ending: &str, text: &str, game: Option<&str>) -> Result<Solution> {
    let language = LANGUAGES.iter().find(|it| it.extensions[0] == ending);
    let source = Source::new(language.unwrap(), text.into());
    Solution::of("a".into(), source, game.and_then(by_id))
}

/// What would be run, and for which problem.
fn entry(solution: Result<Solution>) -> String {
    let solution = match solution {
        Ok(solution) => solution,
        Err(error) => return error.to_string(),
    };
    let Some(function) = solution.function() else { return "program".into() };
    let path = function.owners.iter().chain([&function.name]).join(".");
    format!("{path} for {}", solution.problem().id)
}

#[test]
fn a_known_method_or_margin_is_that_whatever_else_the_file_holds() {
    for (ending, text, expected) in [
        (
            "cpp",
            "#define mod 1000000007\nclass Solution { bool stoneGame(vector<int>& p) {} };",
            "Solution.stoneGame for 877",
        ),
        (
            "cpp",
            "struct A { int stoneGameV(vector<int>&); };\nint A::stoneGameV(vector<int>& p) {}",
            "A.stoneGameV for v",
        ),
        (
            "cpp",
            "namespace n { long margin(int* p, int n) {} }\nint main() { cin >> n; }",
            "n.margin for book",
        ),
        (
            "java",
            "class A { class B { int mergeStones(int[] s, int k) {} } }",
            "A.B.mergeStones for 1000",
        ),
        (
            "py",
            "def margin(p, l=0): pass\ninput('Press Enter')",
            "margin for book",
        ),
        (
            "py",
            "class S:\n def stoneGameVIII(self, p: list): 'def stoneGameII(p)'",
            "S.stoneGameVIII for viii",
        ),
        (
            "js",
            "// function margin(p) {}\nconst maxCoins = p => 0",
            "maxCoins for 312",
        ),
        (
            "js",
            "module.exports = { strangePrinter: function (s) {} }",
            "strangePrinter for 664",
        ),
        (
            "rs",
            "mod a { impl super::Solution { fn stone_game_vii(p: Vec<i32>) {} } }",
            "a.Solution.stone_game_vii for vii",
        ),
    ] {
        assert_eq!(entry(read(ending, text, None)), expected, "{text}");
    }
}

#[test]
fn a_helper_is_not_taken_for_the_solution() {
    for (ending, text, expected) in [
        (
            "cpp",
            "int margin(int l, int r) {}\nint main() { std::cin >> n; }",
            "program",
        ),
        (
            "py",
            "def main():\n def margin(p): pass\n n = int(input())",
            "program",
        ),
        (
            "java",
            "class A { int stoneGame(int[] p, int m) {} int stoneGameII(int[] p) {} }",
            "A.stoneGameII for ii",
        ),
        (
            "js",
            "function stoneGameVII(p) {}\nfunction stoneGame(p) { stoneGameVII(p) }",
            "stoneGame for 877",
        ),
    ] {
        assert_eq!(entry(read(ending, text, None)), expected, "{text}");
    }
}

#[test]
fn a_file_for_two_problems_gets_a_question() {
    let both = "def stoneGame(p): pass\ndef stoneGameII(p): pass";
    let question = entry(read("py", both, None));
    assert!(question.contains("`--game 877` for stoneGame, or `--game ii`"));
    assert_eq!(entry(read("py", both, Some("ii"))), "stoneGameII for ii");

    let plain = "fn cost(p: &[i32]) {}";
    assert!(entry(read("rs", plain, None)).contains("`--game 1039`"));
    assert_eq!(entry(read("rs", plain, Some("slimes"))), "cost for slimes");
}

/// The comparisons that are watched, with `?` after those that cannot accuse.
fn watched(ending: &str, body: &str) -> String {
    let text = match ending {
        "py" => format!("def stoneGame(p):\n {body}"),
        "js" => format!("var stoneGame = function(p) {{ {body} }}"),
        "rs" => format!("fn stone_game(p: Vec<i32>) -> bool {{ {body} }}"),
        "cpp" => format!("struct S {{ bool stoneGame(V p) {{ {body} }} }};"),
        _ => format!("class S {{ boolean stoneGame(int[] p) {{ {body} }} }}"),
    };
    let copy = read(ending, &text, None).unwrap().watched().unwrap();
    let decision = copy.brief(false).decision;
    let mark = |stands_alone| if stands_alone { "" } else { "?" };
    let comparisons = decision.comparisons.iter();
    let texts =
        comparisons.map(|it| format!("{}{}", it.text, mark(it.stands_alone)));
    if decision.is_constant {
        "true".into()
    } else {
        texts.format(", ").to_string()
    }
}

#[test]
fn an_answer_is_followed_back_to_its_comparison() {
    for (ending, body, expected) in [
        ("cpp", "return (/* half */ a > s / 2);", "a > s / 2"),
        ("cpp", "if (a > b) return 1; else return 0;", "a > b"),
        ("cpp", "if (l > r) l = r; return f(0, n);", "f(0, n)"),
        ("cpp", "auto f = [&](int l) { return l > 0; }; return true;", "true"),
        ("java", "return a >= b ? true : false;", "a >= b"),
        (
            "java",
            "boolean w = false; if (a > b) { w = true; } return w;",
            "a > b",
        ),
        (
            "java",
            "return wins(p); } boolean wins(int[] p) { return !(a < 0);",
            "a < 0",
        ),
        ("py", "return True if a > b else False", "a > b"),
        ("py", "if a > b:\n  print(a)\n  return True\n return False", "a > b"),
        ("py", "return bool(dp[0][-1])", "dp[0][-1]"),
        ("py", "return True # by parity", "true"),
        ("js", "const f = (l) => l < 1; return f(0) !== 0", "f(0) !== 0"),
        ("rs", "if a > b { true } else { false } // done\n", "a > b"),
        ("rs", "let wins = a > 0; return wins", "a > 0"),
    ] {
        assert_eq!(watched(ending, body), expected, "{body}");
    }
}

#[test]
fn a_guard_cannot_accuse() {
    for (ending, body, expected) in [
        ("java", "if (sum == 0) return false; return wins[0];", "sum == 0?"),
        (
            "java",
            "if (s < 1) return false; if (wins[0]) return true; return false;",
            "s < 1?",
        ),
        ("java", "return sum > 0 && wins[0];", "sum > 0?"),
        ("rs", "let mut w = sum > 0; w = search(&p); w", "sum > 0?"),
        ("py", "return 0 < a < b", "0 < a < b"),
    ] {
        assert_eq!(watched(ending, body), expected, "{body}");
    }
}

#[test]
fn a_grid_of_shared_lines_is_seen() {
    for (ending, text, line) in [
        ("py", "def margin(p):\n m = [[None] * n] * n", Some(2)),
        ("py", "def margin(p):\n m = [[None] * n for _ in p]", None),
        (
            "js",
            "function margin(p) {\n Array(n).fill(Array(n).fill(0)) }",
            Some(2),
        ),
        ("js", "function margin(p) {\n Array(n).fill(0).map(() => []) }", None),
        (
            "js",
            "function margin(p) {\n Array(n).fill([]).map(() => []) }",
            None,
        ),
    ] {
        assert_eq!(
            read(ending, text, None).unwrap().shared_lines(),
            line,
            "{text}"
        );
    }
}
