//! Commands, and the children that a solution starts.

use crate::support::{Verdict, command, judge_with};
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Command};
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
fn start(script: &str) -> (TempDir, Child, BufReader<File>) {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let script = format!("exec 3<>pipe; echo started >&3; {script}");
    let mut judge = command();
    judge.args(["--game", "atcoder", "--", "sh", "-c", &script]);
    judge.current_dir(&folder);
    let judge = judge.stdout(std::process::Stdio::piped()).spawn().unwrap();
    (folder, judge, BufReader::new(File::open(pipe).unwrap()))
}

fn signal(name: &str, judge: &Child) {
    let kill = format!("kill -{name} {}", judge.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

/// A child that speaks up if it is left to live.
const SURVIVOR: &str = "(sleep 20; echo survived >&3) &";

fn assert_none_survived(mut pipe: impl Read) {
    let mut rest = String::new();
    pipe.read_to_string(&mut rest).unwrap();
    assert!(!rest.contains("survived"));
}

#[test]
fn ctrl_c_or_ctrl_backslash_stops_a_solution_and_its_children() {
    for name in ["INT", "QUIT"] {
        let (_folder, mut judge, mut pipe) = start(&format!("{SURVIVOR} yes"));
        pipe.read_line(&mut String::new()).unwrap();
        signal(name, &judge);
        assert_eq!(judge.wait().unwrap().code(), Some(130));
        assert_none_survived(pipe);
    }
}

#[test]
fn ctrl_c_works_while_a_file_is_being_read() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("a.py");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let mut judge = command().arg(&pipe).spawn().unwrap();
    // This returns once the judge has opened the pipe, which then never ends.
    let _writer = File::create(pipe).unwrap();
    signal("INT", &judge);
    assert_eq!(judge.wait().unwrap().code(), Some(130));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_z_pauses_a_solution_until_the_judge_goes_on() {
    let (_folder, mut judge, pipe) = start("echo $$ >&3; exec yes");
    let solution = pipe.lines().nth(1).unwrap().unwrap();
    let is_stopped = |id: &str| {
        let status = std::fs::read_to_string(format!("/proc/{id}/status"));
        status.unwrap().contains("(stopped)")
    };
    let comes_to_be = |test: &dyn Fn() -> bool| {
        let pause = std::time::Duration::from_millis(10);
        (0..3000).inspect(|_| std::thread::sleep(pause)).any(|_| test())
    };
    let id = judge.id().to_string();
    signal("TSTP", &judge);
    let paused = comes_to_be(&|| is_stopped(&solution) && is_stopped(&id));
    signal("CONT", &judge);
    let went_on = comes_to_be(&|| !is_stopped(&solution));
    signal("INT", &judge);
    judge.wait().unwrap();
    assert_eq!((paused, went_on), (true, true));
}

#[test]
fn a_command_that_cannot_start_is_not_blamed_for_a_row() {
    Verdict::of(command().args(["--", "sh", "no-such-script"]))
        .is(2, &["before it read its input", "no-such-script"]);
}

#[test]
fn a_toolchain_that_cannot_start_is_named() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink(
        which::which("false").unwrap(),
        folder.path().join("python3"),
    )
    .unwrap();
    let mut command = command();
    command.env("PATH", folder.path());
    judge_with(command, "a.py", "def margin(piles): return 0")
        .is(2, &["python3 is on your PATH, but cannot start"]);
}

#[test]
fn a_child_left_behind_is_stopped_and_the_answer_still_counts() {
    let (_folder, judge, pipe) =
        start(&format!("{SURVIVOR} sleep 0.1; echo 0"));
    let verdict = judge.wait_with_output().unwrap().stdout;
    assert!(String::from_utf8(verdict).unwrap().contains("Wrong on [1]."));
    assert_none_survived(pipe);
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_has_left_the_group_is_not_waited_for_and_is_stopped() {
    let child = "setsid sh -c ': >left; sleep 20; echo survived >&3' &";
    let (_folder, judge, pipe) =
        start(&format!("{child} until [ -e left ]; do :; done; echo 0"));
    let verdict = judge.wait_with_output().unwrap().stdout;
    assert!(String::from_utf8(verdict).unwrap().contains("Wrong on [1]."));
    assert_none_survived(pipe);
}

#[test]
fn a_program_that_only_waits_gets_no_more_time() {
    Verdict::of(command().args(["--game", "atcoder", "--", "sleep", "600"]))
        .is(1, &["No answer on [1] within 4 seconds", "but waiting"]);
}

#[test]
fn ctrl_c_clears_away_every_file_that_is_under_way_and_judges_none() {
    let [folder, scratch] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    let pipe = folder.path().join(".pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let text = format!(
        "fn margin(_: &[i32]) -> i64 {{ std::fs::write({pipe:?}, []).ok(); loop {{}} }}"
    );
    for name in ["a.rs", "b.rs", "c.rs"] {
        std::fs::write(folder.path().join(name), &text).unwrap();
    }
    let mut judge = command();
    judge.arg(folder.path()).env("TMPDIR", scratch.path());
    let judge = judge.stdout(std::process::Stdio::piped()).spawn().unwrap();
    // This returns once one of them has been called.
    let _reader = File::open(pipe).unwrap();
    signal("INT", &judge);
    let output = judge.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stdout[..]),
        (Some(130), &[][..])
    );
    assert_eq!(std::fs::read_dir(&scratch).unwrap().count(), 0);
}
