//! Builds the judge, and asks it questions.

use super::{Stamp, Tools};
use crate::process::{self, cargo};
use anyhow::{Context, Result, anyhow, ensure};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::{fs, process::Command};

const MANIFEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");

impl Tools {
    /// What `cargo judge solution.rs` prints, when that file holds `code`. It
    /// is asked again unless it last said what is `expected`.
    pub fn verdict(&self, code: &str, expected: &str) -> Result<String> {
        let judge = self.judge()?;
        let key = ("verdict", Stamp::of(judge)?, code);
        self.cache.reuse_if(key, |kept| kept == expected, || ask(judge, code))
    }

    fn judge(&self) -> Result<&Path> {
        let build = || build().map_err(|error| format!("{error:#}"));
        let judge = self.judge.get_or_init(build);
        judge.as_deref().map_err(|error| anyhow!("{error}"))
    }
}

/// Brings the judge up to date, and returns its program.
fn build() -> Result<PathBuf> {
    let messages = process::output(
        cargo(&["build", "--quiet", "--bin", "stone-judge"])
            .args(["--message-format", "json-render-diagnostics"])
            .args(["--manifest-path", MANIFEST]),
    )?;
    let program = messages.lines().rev().find_map(|line| {
        let message: Value = serde_json::from_str(line).ok()?;
        message["executable"].as_str().map(PathBuf::from)
    });
    program.context("cargo built no judge")
}

fn ask(judge: &Path, code: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("solution.rs");
    fs::write(&file, code)?;
    let output = Command::new(judge)
        .arg(file)
        .env("NO_COLOR", "1")
        .output()
        .context("cannot run the judge")?;
    ensure!(
        matches!(output.status.code(), Some(0 | 1))
            && !output.stdout.is_empty(),
        "the judge gave no verdict:\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8(output.stdout)?)
}
