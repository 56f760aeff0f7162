//! What is found in a file's text, with no compiler.

use super::{LANGUAGES, Solution, Source};
use anyhow::Result;
use itertools::Itertools;
use stone_game::problems::by_id;

fn read(ending: &str, text: &str, game: Option<&str>) -> Result<Solution> {
    let language = LANGUAGES.iter().find(|it| it.extensions[0] == ending);
    let source = Source::new(language.unwrap(), text.into())?;
    Solution::of("a".into(), source, game.and_then(by_id))
}

/// What would be run, and for which problem.
fn entry(solution: Result<Solution>) -> String {
    let solution = match solution {
        Ok(solution) => solution,
        Err(error) => return error.to_string(),
    };
    if let Some(fallback) = solution.fallback() {
        return format!("program, or {}", entry(Ok(fallback)));
    }
    let Some(function) = solution.function() else { return "program".into() };
    let path = function.owners.iter().chain([&function.name]).join(".");
    format!("{path} for {}", solution.problem().id)
}

#[test]
fn a_known_method_or_margin_is_found_whatever_else_the_file_holds() {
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
            "program, or n.margin for book",
        ),
        (
            "java",
            "class A { class B { int mergeStones(int[] s, int k) {} } }",
            "A.B.mergeStones for 1000",
        ),
        (
            "py",
            "def margin(p, l=0): pass\ninput('Press Enter')",
            "program, or margin for book",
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
fn a_main_is_a_program_however_it_reads() {
    for (ending, text) in [
        ("cpp", "#include \"reader.h\"\nint32_t main() { next(n); }"),
        ("cpp", "int main() { rep(i, n) { read(0, buffer, 9); } }"),
        ("java", "void main() { next(); }"),
        ("java", "enum A { B; public static void main(String[] a) {} }"),
        ("rs", "fn main() { File::from_raw_fd(0); }"),
        ("py", "def main(): pass"),
        ("py", "if __name__ == '__main__': run()"),
        ("js", "const main = () => {}"),
    ] {
        assert_eq!(entry(read(ending, text, None)), "program", "{text}");
    }
}

#[test]
fn a_margin_with_examples_is_a_program_only_if_seen_to_read() {
    // A file, with a blank for what its `main` does, and some ways to read.
    let files: [(&str, &str, &[&str]); 5] = [
        (
            "cpp",
            "int margin(V p) {}\nint main() { cin.tie(0); V p{5, 3}; $ }",
            &[
                "\n#define IN(x) cin >> x\n",
                "auto& in = std::cin;",
                "cin.get();",
                "getc(stdin);",
            ],
        ),
        (
            "java",
            "class A { int margin(int[] p) {} void main() { int[] p = {5, 3}; $ } }",
            &["IO.readln();", "f(java.lang.System.in);", "f(\"/dev/stdin\");"],
        ),
        (
            "rs",
            "fn margin(p: V) {} fn main() { vec![5, 3]; $ }",
            &["f(\"/dev/stdin\")"],
        ),
        (
            "py",
            "def margin(p): pass\nif __name__ == '__main__': print([5, 3]); $",
            &["I = input", "open('/dev/stdin')", "io.FileIO(0)"],
        ),
        (
            "js",
            "function margin(p) {}\nfunction main() { f([5, 3]); $ }",
            &["fs.readSync(0, b)", "f('/dev/stdin')"],
        ),
    ];
    for (ending, text, reads) in files {
        let with = |body| entry(read(ending, &text.replace('$', body), None));
        assert!(!with("").contains("program"), "{text}");
        let no_row =
            read(ending, &text.replace("5, 3", "").replace('$', ""), None);
        assert!(no_row.unwrap().unless_it_reads().is_some(), "{text}");
        for body in reads {
            assert!(with(body).starts_with("program, or"), "{body}");
        }
    }
    let no_main = "#define IN(x) cin >> x\nint margin(V p) {}";
    assert_eq!(entry(read("cpp", no_main, None)), "margin for book");
}

#[test]
fn a_main_that_prints_words_is_not_tried_in_case_it_reads() {
    for (ending, text) in [
        ("cpp", r#"int margin(V p) {} int main() { cout << "$"; }"#),
        ("java", r#"int margin(int[] p) {} void main() { IO.print("$"); }"#),
        ("rs", r#"fn margin(p: V) {} fn main() { println!("$"); }"#),
        ("py", "def margin(p): pass\nprint(f\"$\")"),
        ("js", r#"function margin(p) {} console.log("$");"#),
    ] {
        let with = |it| entry(read(ending, &text.replace('$', it), None));
        assert_eq!(with("wrong on "), "margin for book", "{text}");
        assert_eq!(with(" "), "program, or margin for book", "{text}");
    }
}

#[test]
fn java_starts_the_class_that_holds_main() {
    for (text, class) in [
        ("class A {} void main() {}", "solution"),
        ("interface A { static void main(String[] a) {} }", "A"),
        ("class A { record B() { void main() {} } }", "A$B"),
    ] {
        let solution = read("java", text, None).unwrap();
        let source = solution.source().unwrap();
        let plan = (source.language.plan)(source, None);
        assert_eq!(plan.run.split(' ').next_back(), Some(class));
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

/// The comparisons that are watched.
fn watched(ending: &str, body: &str) -> String {
    let text = match ending {
        "py" => format!("def stoneGame(p):\n {body}"),
        "js" => format!("var stoneGame = function(p) {{ {body} }}"),
        "rs" => format!("fn stone_game(p: Vec<i32>) -> bool {{ {body} }}"),
        "cpp" => format!("struct S {{ bool stoneGame(V p) {{ {body} }} }};"),
        _ => format!("class S {{ boolean stoneGame(int[] p) {{ {body} }} }}"),
    };
    let decision = read(ending, &text, None).unwrap().spec(false).decision;
    let texts = decision.comparisons.iter().map(|it| &it.text);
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
        (
            "java",
            "if (s < 1) return false; return s > 1 || t > 2;",
            "s < 1, s > 1, t > 2",
        ),
        ("rs", "let wins = a > 0; return wins", "a > 0"),
    ] {
        assert_eq!(watched(ending, body), expected, "{body}");
    }
}

#[test]
fn a_copy_records_every_comparison_and_negates_one() {
    let text = "def stoneGame(p):\n if n<2: return True\n return m";
    let copy = |negated| {
        let copy = read("py", text, None).unwrap().watched(negated).unwrap();
        let recorder = copy.language().unwrap().recorder;
        copy.source().unwrap().text.replace(recorder, "saw").replace(' ', "")
    };
    assert!(
        copy(0)
            .ends_with("saw(0,(n))>=saw(1,(2)):returnTrue\nreturnsaw(2,(m))")
    );
    assert!(copy(1).ends_with("<saw(1,(2)):returnTrue\nreturn(saw(2,(m))==0)"));
}

#[test]
fn an_absolute_value_is_noticed() {
    for (body, drops_sign) in [
        ("return abs(m) > 0", true),
        ("lead = abs(a - b)\n return lead > 0", true),
        ("m[0] = abs(a - b)\n return m[9] > 0", false),
    ] {
        let solution = read("py", &format!("def stoneGame(p):\n {body}"), None);
        let decision = solution.unwrap().spec(false).decision;
        assert_eq!(decision.comparisons[0].drops_sign, drops_sign, "{body}");
    }
}

#[test]
fn a_long_file_is_read_before_the_parser_gives_up() {
    let method = "def stoneGame(p):\n return a > b\n";
    for rest in ["# A line that isn't code.\n", "def f(a): return a\n"] {
        let solution =
            read("py", &(method.to_owned() + &rest.repeat(10_000)), None);
        assert_eq!(solution.unwrap().spec(false).decision.comparisons.len(), 1);
    }
}

#[test]
fn a_method_of_another_name_is_told_the_right_one() {
    let text = "class A { boolean wins(int[] p) {} }";
    let refusal = entry(read("java", text, Some("877")));
    assert!(refusal.contains("no `stoneGame`") && refusal.contains("`wins`"));
    assert!(!refusal.contains("--game"));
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
