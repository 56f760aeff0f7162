//! Runs the judge on a solution, in a folder of its own.

use itertools::Itertools;
use std::{fs, process::Command};

/// What the judge printed, and how it ended.
pub struct Verdict {
    status: Option<i32>,
    pub text: String,
}

pub fn command() -> Command {
    Command::new(env!("CARGO_BIN_EXE_stone-judge"))
}

pub fn judge(name: &str, text: &str) -> Verdict {
    judge_with(command(), name, text)
}

pub fn judge_as(game: &str, name: &str, text: &str) -> Verdict {
    let mut command = command();
    command.args(["--game", game]);
    judge_with(command, name, text)
}

/// Also checks that nothing is left beside the file, or among temporary files.
pub fn judge_with(
    mut command: Command,
    name: &str,
    text: impl AsRef<[u8]>,
) -> Verdict {
    let text = text.as_ref();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, text).unwrap();
    command.arg(&file).current_dir(&folder).env("TMPDIR", folder.path());
    let verdict = Verdict::of(&mut command);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read(file).unwrap(), text);
    assert!(!verdict.text.contains("stone-judge-"), "{}", verdict.text);
    verdict
}

impl Verdict {
    /// A verdict goes to standard output and fits the book's page. A refusal
    /// goes to standard error.
    pub fn of(command: &mut Command) -> Verdict {
        let output = command.output().unwrap();
        let status = output.status.code();
        let [out, errors] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8(bytes).unwrap());
        println!("{out}{errors}");
        assert!(out.lines().all(|line| line.chars().count() <= 76));
        assert!(!out.contains('\x1b'));
        let (text, other) =
            if status == Some(2) { (errors, out) } else { (out, errors) };
        assert_eq!(other, "");
        Verdict { status, text }
    }

    /// Checks the exit status, and that each phrase is said, however wrapped.
    #[track_caller]
    pub fn is(self, status: i32, phrases: &[&str]) -> Verdict {
        assert_eq!(self.status, Some(status));
        for phrase in phrases {
            assert!(self.says(phrase), "it does not say: {phrase}");
        }
        self
    }

    #[track_caller]
    pub fn never_says(self, phrase: &str) {
        assert!(!self.says(phrase), "it says: {phrase}");
    }

    fn says(&self, phrase: &str) -> bool {
        self.text.split_whitespace().join(" ").contains(phrase)
    }
}
