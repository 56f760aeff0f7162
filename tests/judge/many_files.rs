//! Several files or a folder: a line for each, as text or as JSON.

use crate::support::command;
use crate::{GREEDY, ONE_ROW, method};
use itertools::Itertools;
use serde_json::{Value, json};
use std::{fs, path::MAIN_SEPARATOR};

/// The exit status and the lines, for `arguments` in a folder of homework.
fn mark(arguments: &[&str]) -> (i32, Vec<String>) {
    let folder = tempfile::tempdir().unwrap();
    let score = "(piles.iter().sum::<i32>() + margin(&piles) as i32) / 2";
    for (name, text) in [
        ("class/a.rs", method("stone_game", "bool", "true")),
        ("class/b/greedy.rs", GREEDY.into()),
        ("class/c.ts", "function stoneGame() {}".into()),
        ("class/d.rs.txt", GREEDY.into()),
        ("class/e.zip", "PK\0".into()),
        ("class/e.o", "\0".into()),
        ("class/notes.md", "No solution.".into()),
        ("class/.hidden/d.rs", GREEDY.into()),
        ("score.rs", method("stone_game", "i32", score) + ONE_ROW),
        ("margin.rs", ONE_ROW.into()),
        ("empty/notes.md", String::new()),
        ("mixed/a.rs", ONE_ROW.into()),
        ("mixed/b.rs", method("stone_game", "bool", "true")),
        ("mixed/c.rs", method("stone_game", "bool", "true")),
    ] {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let output = command().args(arguments).current_dir(&folder).output();
    let output = output.unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let text = text.replace(MAIN_SEPARATOR, "/");
    (output.status.code().unwrap(), text.lines().map_into().collect())
}

#[test]
fn a_folder_gets_a_line_for_each_hand_in_a_tally_and_the_highest_status() {
    let (status, lines) = mark(&["class", "empty", "no\x1b[2J.rs"]);
    let starts = lines.iter().map(|line| line.split(':').next().unwrap());
    let expected = [
        "unproven  class/a.rs (LeetCode 877)",
        "wrong     class/b/greedy.rs (the book's Stone Game)",
        "unjudged  class/c.ts",
        "wrong     class/d.rs.txt (the book's Stone Game)",
        "unjudged  class/e.zip",
        "unjudged  empty",
        "unjudged  no\\u{1b}[2J.rs",
        "",
        "7 in all",
    ];
    assert_eq!((status, starts.collect_vec()), (2, expected.into()));
    assert!(lines[..7].iter().all(|line| line.ends_with('.')));
    let tally = "7 in all: 1 unproven, 2 wrong, 4 unjudged. Passed over, as \
                 hidden or holding no solution: 4.";
    assert_eq!(lines[8], tally);
}

#[test]
fn json_is_an_object_a_line() {
    let (status, lines) = mark(&["--format", "json", "class/b", "class/a.rs"]);
    let objects = lines.iter().map(|it| serde_json::from_str(it).unwrap());
    let [greedy, constant]: [Value; 2] = objects.collect_array().unwrap();
    let expected = json!({
        "file": "class/b/greedy.rs",
        "verdict": "wrong",
        "message": "Wrong on [1, 1, 3, 2].",
        "game": "book",
        "input": [[1, 1, 3, 2]],
        "answer": -1,
        "expected": 1,
        "mistake": "Your numbers are those of greedy play, which takes the \
            larger end.\nIn the book: game.html#the-obvious-strategy",
        "beyond": [],
        "notes": [],
    });
    assert_eq!((status, greedy), (1, expected));
    assert_eq!(constant["verdict"], "unproven");
    assert_eq!(constant["beyond"][0]["input"], json!([[1, 1]]));
}

#[test]
fn strict_passes_only_what_is_right_and_was_asked_for() {
    assert_eq!(mark(&["--strict", "class/a.rs"]).0, 1);
    let (status, lines) = mark(&["--strict", "mixed"]);
    let stray = "unjudged  mixed/a.rs: it solves the book's Stone Game, but the \
                 rest solve LeetCode 877.";
    assert_eq!((status, &*lines[0]), (2, stray));
    assert_eq!(mark(&["--strict", "score.rs"]).0, 1);
    assert_eq!(mark(&["--strict", "margin.rs"]).0, 0);
}
