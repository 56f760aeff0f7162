//! Builds the judge, and puts printed code before it. Only `bless` and the
//! tests do this: the book itself is built without the judge.

use crate::process::{self, cargo};
use crate::source::{fence::Solves, submission::Submission};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::process::{Command, Output};
use std::{env, fs, path::PathBuf};

/// The judge's program.
pub struct Judge(pub PathBuf);

impl Judge {
    /// Brings the judge up to date. Cargo puts it beside this program.
    pub fn build() -> Result<Judge> {
        println!("Building the judge");
        process::output(&mut cargo(&["judge", "--version"]))?;
        Ok(Judge(env::current_exe()?.with_file_name("stone-judge")))
    }

    /// What `cargo judge solution.rs` prints, when that file is `submission`.
    pub fn verdict(&self, submission: &Submission) -> Result<String> {
        let Output { status, stdout, stderr } = self.run(submission, &[])?;
        ensure!(
            matches!(status.code(), Some(0 | 1)) && !stdout.is_empty(),
            "the judge gave no verdict:\n{}",
            String::from_utf8_lossy(&stderr).trim_end()
        );
        Ok(String::from_utf8(stdout)?)
    }

    /// Fails unless `--strict` finds that `submission` is as `claimed`.
    pub fn confirm(
        &self,
        submission: &Submission,
        claimed: &Solves,
    ) -> Result<()> {
        // It must show its problem by itself, as it will when a reader copies it.
        let output = self.run(submission, &["--strict", "--format=json"])?;
        let found: Value = serde_json::from_slice(&output.stdout)
            .with_context(|| {
                let complaint = String::from_utf8_lossy(&output.stderr);
                format!("the judge gave no verdict:\n{}", complaint.trim_end())
            })?;
        let [verdict, game, message] = ["verdict", "game", "message"]
            .map(|field| found[field].as_str().unwrap_or("none"));
        ensure!(
            (verdict, game) == (&claimed.verdict, &claimed.problem),
            "{} should be `{}` on `{}`, but is `{verdict}` on `{game}`: \
             {message}",
            submission.name,
            claimed.verdict,
            claimed.problem,
        );
        Ok(())
    }

    fn run(&self, submission: &Submission, options: &[&str]) -> Result<Output> {
        let folder = tempfile::tempdir()?;
        let name = format!("solution.{}", submission.language.extension);
        let file = folder.path().join(name);
        fs::write(&file, &submission.code)?;
        let mut judge = Command::new(&self.0);
        judge.args(options).arg(file).env("NO_COLOR", "1");
        judge.output().context("cannot run the judge")
    }
}
