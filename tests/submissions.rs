//! The submissions, on the judges' examples and at the judges' limits.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::{sync::mpsc, thread, time::Duration};
use stone_game::{by_length, table};

#[path = "../examples/practice_486.rs"]
#[allow(dead_code, reason = "its `main` is run as a listing")]
mod leetcode_486;
#[path = "../examples/practice_877.rs"]
#[allow(dead_code, reason = "its `main` is run as a listing")]
mod leetcode_877;

const DEQUE: &str = "practice_deque";
const REMOVAL_GAME: &str = "practice_removal_game";

/// Starts the program and types `input`, leaving its standard input open.
fn start(example: &str, input: &str) -> Child {
    let mut child = Command::new(env!("CARGO"))
        .args(["run", "--quiet", "--example", example])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

/// What the program prints, or its complaint if it exits with an error.
fn submit(example: &str, input: &str) -> Result<i64, String> {
    let output = start(example, input).wait_with_output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    if output.status.success() {
        return Ok(printed.trim_end().parse().unwrap());
    }
    assert_eq!(printed, "");
    Err(String::from_utf8(output.stderr).unwrap())
}

fn input(piles: &[i32]) -> String {
    format!("{}\n{}\n", piles.len(), itertools::join(piles, " "))
}

fn random_row(n: usize, low: i32, high: i32) -> Vec<i32> {
    let mut rng = fastrand::Rng::with_seed(877);
    (0..n).map(|_| rng.i32(low..=high)).collect()
}

#[test]
fn leetcode_877_wants_a_strict_win() {
    let wins = leetcode_877::Solution::stone_game;
    assert!(wins(vec![5, 3, 4, 5]) && wins(vec![3, 7, 2, 3]));
    assert!(!wins(vec![5, 10, 3, 2, 4]) && !wins(vec![1, 3, 1]));
    let mut largest = vec![500; 500];
    assert!(!wins(largest.clone()));
    largest[250] = 499;
    assert!(wins(largest));
}

#[test]
fn leetcode_486_counts_a_tie_as_a_win() {
    let wins = leetcode_486::Solution::predict_the_winner;
    assert!(!wins(vec![1, 5, 2]) && wins(vec![1, 5, 233, 7]));
    assert!(wins(vec![0]) && wins(vec![10_000_000; 20]));
    for n in 1..=20 {
        let piles = random_row(n, 0, 10_000_000);
        assert_eq!(wins(piles.clone()), table::margin(&piles) >= 0);
    }
}

#[test]
fn deque_prints_the_margin() {
    assert_eq!(submit(DEQUE, "4\n10 80 90 30\n"), Ok(10));
    assert_eq!(submit(DEQUE, "3\n10 100 10\n"), Ok(-80));
    let teeth = |pairs| input(&[1_000_000_000, 1].repeat(pairs));
    assert_eq!(submit(DEQUE, &teeth(5)), Ok(4_999_999_995));
    assert_eq!(submit(DEQUE, &teeth(1500)), Ok(1500 * 999_999_999));
    let piles = random_row(3000, 1, 1_000_000_000);
    assert_eq!(submit(DEQUE, &input(&piles)), Ok(by_length::margin(&piles)));
}

#[test]
fn removal_game_prints_the_first_players_score() {
    assert_eq!(submit(REMOVAL_GAME, "4\n4 5 1 3\n"), Ok(8));
    for pile in [-1_000_000_000, 1_000_000_000] {
        let score = submit(REMOVAL_GAME, &input(&[pile; 5000]));
        assert_eq!(score, Ok(2500 * i64::from(pile)));
    }
    let piles = random_row(5000, -1_000_000_000, 1_000_000_000);
    let alices = table::moves(&piles).into_iter().step_by(2);
    let score = alices.map(|index| i64::from(piles[index])).sum();
    assert_eq!(submit(REMOVAL_GAME, &input(&piles)), Ok(score));
}

#[test]
fn the_answer_comes_without_the_end_of_the_input() {
    for (example, answer) in [(DEQUE, "3\n"), (REMOVAL_GAME, "8\n")] {
        let mut child = start(example, "4\n4 5\n1 3\n");
        let _held_open = child.stdin.take();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(child.wait_with_output().unwrap()));
        // The wait is only so that a program that hangs fails the test.
        let output = receiver.recv_timeout(Duration::from_secs(300)).unwrap();
        assert_eq!(output.stdout, answer.as_bytes());
    }
}

#[test]
fn any_whitespace_will_do() {
    let input = "\u{feff} 4\r\n\r\n4\t5\n1   3";
    assert_eq!(submit(DEQUE, input), Ok(3));
    assert_eq!(submit(REMOVAL_GAME, input), Ok(8));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    for example in [DEQUE, REMOVAL_GAME] {
        for (input, cause) in [
            ("", "the input is empty"),
            ("-1\n5", "expected -1 piles"),
            ("3\n1 2", "expected 3 piles, found 2"),
            ("1\n1 2", "expected 1 piles, found 2"),
            ("2000000000\n1", "expected 2000000000 piles, found 1"),
            ("2\n1 2.5", "'2.5' is not a whole number"),
            ("1\n2147483648", "'2147483648' is not a whole number that fits"),
        ] {
            let error = submit(example, input).unwrap_err();
            assert!(error.contains(cause), "{example} on {input:?}: {error}");
        }
    }
}
