//! What the harnesses rely on in the strings, for every problem.

use super::{cases, export};
use crate::problems::record::Input;
use crate::problems::{PROBLEMS, Problem, by_id};
use itertools::Itertools;
use serde_json::{Value, json};

/// The blanks that a harness fills.
const BLANKS: [&str; 12] = [
    "book", "error", "hint", "input", "lesson", "meaning", "printed",
    "reached", "right", "seconds", "text", "yours",
];
/// How many answers a harness wants before it names a mistake.
const SURE: usize = 30;

/// A problem's strings, split into fields as a harness splits them.
struct Strings(Vec<Vec<String>>);

impl Strings {
    fn of(problem: &Problem) -> Strings {
        let export = json!(export(problem));
        let literals = export["cases"].as_str().unwrap();
        let list = format!("[{}]", literals.trim_matches([',', '\n']));
        let lines: Vec<String> = serde_json::from_str(&list).unwrap();
        let fields = |line: &String| line.split('|').map_into().collect();
        Strings(lines.iter().map(fields).collect())
    }

    fn all(&self, kind: &str) -> Vec<&[String]> {
        self.0
            .iter()
            .filter(|row| row[0] == kind)
            .map(|row| &row[1..])
            .collect()
    }

    fn text(&self, key: &str) -> &str {
        &self.all("say").into_iter().find(|row| row[0] == key).expect(key)[1]
    }
}

fn input(case: &[String]) -> Input {
    serde_json::from_str(&format!("[{}]", case[0])).unwrap()
}

#[test]
fn cases_are_allowed_and_right_and_shortest_first() {
    for problem in PROBLEMS {
        let strings = Strings::of(problem);
        let cases = strings.all("case");
        for case in &cases {
            let input = input(case);
            assert!((problem.limits)().admit(&input), "{}", problem.id);
            let right = problem.answer(problem.asks_for, &input).to_string();
            assert_eq!(case[8].split(' ').next(), Some(&*right));
        }
        let sizes = cases.iter().map(|case| input(case).size()).collect_vec();
        assert!(sizes.is_sorted(), "{}", problem.id);
        assert_eq!(sizes.last(), Some(&cases::longest(problem)));
        assert!(cases.iter().map(|case| &case[0]).all_unique());
    }
}

#[test]
fn no_wording_holds_a_separator_and_every_key_has_a_text() {
    for problem in PROBLEMS {
        let strings = Strings::of(problem);
        for (kind, fields) in [("say", 2), ("column", 3), ("case", 9)] {
            assert!(strings.all(kind).iter().all(|row| row.len() == fields));
        }
        for field in strings.0.iter().flatten() {
            assert!(field.is_ascii(), "{field}");
            assert_eq!(field.matches('$').count() % 2, 0, "{field}");
            let mut blanks = field.split('$').skip(1).step_by(2);
            assert!(blanks.all(|blank| BLANKS.contains(&blank)), "{field}");
        }
        for case in strings.all("case") {
            assert!(strings.text(&case[4]).starts_with("=== "));
            assert!(strings.text(&case[5]).starts_with("=== "));
            assert!(!strings.text(&case[6]).starts_with("=== "));
        }
    }
}

#[test]
fn every_mistake_has_enough_answers_to_be_named() {
    for problem in PROBLEMS {
        let strings = Strings::of(problem);
        let columns = strings.all("column");
        let is_full =
            |case: &&[String]| case[8].split(' ').count() == columns.len();
        let full = strings.all("case").into_iter().take_while(is_full);
        assert!(full.count() >= SURE, "{}", problem.id);
        let stories = columns.iter().map(|it| strings.text(&it[2])).join("");
        for (mistake, _) in problem.mistakes {
            // Counting turns from the end does no harm on an even count.
            let is_harmless = problem.luck.is_some()
                && mistake.address.ends_with("whose-turn");
            let is_listed = stories.contains(mistake.story);
            assert_eq!(is_listed, !is_harmless, "{}: {mistake:?}", problem.id);
        }
    }
}

#[test]
fn success_says_how_far_short_of_the_limit_the_cases_stop() {
    let success = |id| Strings::of(by_id(id).unwrap()).text("0").to_owned();
    assert!(success("book").ends_with("cases, up to 500 piles."));
    assert!(success("viii").contains("up to 500 piles.\n\n"));
    assert!(success("viii").contains("goes up to 100,000 piles"));
    assert!(success("375").contains("goes up to n = 200"));
    assert!(success("877").starts_with("=== Unproved ==="));
}

#[test]
fn every_program_fits_an_online_compiler() {
    for problem in PROBLEMS {
        let export = json!(export(problem));
        let bytes = |text: &Value| text.as_str().unwrap().len();
        for parts in export["languages"].as_array().unwrap() {
            let own = ["before", "starter", "harness", "call", "end"];
            let own: usize = own.iter().map(|part| bytes(&parts[part])).sum();
            assert!(own + bytes(&export["cases"]) < 64 << 10, "{}", problem.id);
        }
    }
}

#[test]
fn a_starter_has_the_problem_s_names_in_its_language_s_style() {
    let signatures = |id| {
        let export = json!(export(by_id(id).unwrap()));
        [0, 1, 2, 3, 4].map(|at| export["languages"][at]["signature"].clone())
    };
    let expected = [
        "def stone_game_iii(stone_value: list[int]) -> str",
        "function stoneGameIII(stoneValue)",
        "fn stone_game_iii(stone_value: &[i32]) -> &'static str",
        "string stoneGameIII(vector<int>& stoneValue)",
        "String stoneGameIII(int[] stoneValue)",
    ];
    assert_eq!(signatures("iii"), expected);
    assert_eq!(signatures("1000")[4], "long mergeStones(int[] stones, int k)");
}
