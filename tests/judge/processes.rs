//! Commands, and the children that a solution starts.

use crate::support::{Verdict, command};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::Command;
use tempfile::TempDir;

#[test]
fn a_command_gets_its_words_as_they_are() {
    let script = "read n; read first rest; [ \"$0\" = '* $x' ] && echo $first";
    Verdict::of(
        command().args(["--game", "atcoder", "--", "sh", "-c", script, "* $x"]),
    )
    .is(1, &["a whole program", "Your answer", "Perfect game"]);
}

/// Starts the judge on a script that has a named pipe as descriptor 3. The
/// pipe comes to its end only when every process that inherited it has gone.
fn start(script: &str) -> (TempDir, std::process::Child, BufReader<File>) {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("exec 3<>pipe; echo started >&3; {script}");
    let mut judge = command();
    judge.args(["--", "sh", "-c", &script]).current_dir(&folder);
    let judge = judge.stdout(std::process::Stdio::piped()).spawn().unwrap();
    (folder, judge, BufReader::new(File::open(pipe).unwrap()))
}

/// A child that speaks up if it is left to live.
const SURVIVOR: &str = "(sleep 20; echo survived >&3) &";

fn assert_none_survived(mut pipe: impl Read) {
    let mut rest = String::new();
    pipe.read_to_string(&mut rest).unwrap();
    assert!(!rest.contains("survived"));
}

#[test]
fn ctrl_c_stops_a_solution_and_its_children() {
    let (_folder, mut judge, mut pipe) = start(&format!("{SURVIVOR} yes"));
    pipe.read_line(&mut String::new()).unwrap();
    let kill = format!("kill -INT {}", judge.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(judge.wait().unwrap().code(), Some(130));
    assert_none_survived(pipe);
}

#[test]
fn a_child_left_behind_is_stopped_and_the_answer_still_counts() {
    let (_folder, judge, pipe) =
        start(&format!("{SURVIVOR} sleep 0.1; echo 0"));
    let verdict = judge.wait_with_output().unwrap().stdout;
    assert!(String::from_utf8(verdict).unwrap().contains("Wrong on [1]."));
    assert_none_survived(pipe);
}
