//! Compiles a program with plain `rustc`, and runs it within limits.

use super::{Purpose, Tools, limits};
use crate::process;
use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::{ffi::OsStr, path::PathBuf, process::Command, time::Duration};
use tempfile::TempDir;

/// A result depends on how it was run, and so on these files.
const RUNNER: [&str; 2] =
    [include_str!("program.rs"), include_str!("limits.rs")];

/// A program, and how to compile it.
#[derive(Hash)]
pub struct Program<'a> {
    pub source: &'a str,
    /// Whether the book shows it, so that a test refuses its warnings.
    pub is_printed: bool,
    /// The flags for each call of `rustc`. The last makes what is run.
    pub builds: &'a [&'a [&'a str]],
}

/// What a run printed, and why it failed if it did.
#[derive(Deserialize, Serialize)]
pub struct Run {
    pub printed: String,
    failure: Option<String>,
}

impl Run {
    /// Fails if the run did. Writing to standard error is a failure.
    pub fn outcome(&self) -> Result<()> {
        match &self.failure {
            Some(why) => bail!("{why}"),
            None => Ok(()),
        }
    }
}

impl Tools {
    /// Runs `program` on `input`. An earlier run is reused if it ended well and
    /// is `wanted`.
    pub fn run(
        &self,
        program: &Program,
        input: &str,
        wanted: impl Fn(&Run) -> bool,
    ) -> Result<Run> {
        self.cache.reuse_if(
            (RUNNER, program, input),
            |run: &Run| run.failure.is_none() && wanted(run),
            || self.compile(program)?.run(input),
        )
    }

    /// Compiles `program` in a folder of its own.
    pub fn compile(&self, program: &Program) -> Result<Executable> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("listing.rs"), program.source)?;
        let strict = self.purpose == Purpose::Test && program.is_printed;
        let lints = if strict { "-Dwarnings" } else { "--cap-lints=allow" };
        for &flags in program.builds {
            let mut rustc = Command::new("rustc");
            rustc.args(["listing.rs", lints]).args(flags).current_dir(&folder);
            process::output(&mut rustc).context("it does not compile alone")?;
        }
        Ok(Executable {
            interpreter: None,
            file: folder.path().join("listing"),
            _folder: folder,
            time_limit: self.time_limit,
        })
    }
}

/// A program that is ready to run.
pub struct Executable {
    /// The command that takes `file`, unless that runs by itself.
    pub(super) interpreter: Option<&'static str>,
    pub(super) file: PathBuf,
    /// It holds `file`, and is deleted when this is dropped.
    pub(super) _folder: TempDir,
    pub(super) time_limit: Duration,
}

impl Executable {
    /// Runs it with `input` for its standard input.
    pub fn run(&self, input: &str) -> Result<Run> {
        // Files, unlike pipes, never make a program wait for its reader.
        let files = tempfile::tempdir()?;
        let [stdin, stdout, stderr] =
            ["in", "out", "err"].map(|name| files.path().join(name));
        fs::write(&stdin, input)?;
        let outputs = [File::create(&stdout)?, File::create(&stderr)?];
        let mut command = self.command();
        let mut child = command
            .stdin(File::open(stdin)?)
            .stdout(outputs[0].try_clone()?)
            .stderr(outputs[1].try_clone()?)
            .spawn()
            .with_context(|| {
                format!("cannot run {:?}", command.get_program())
            })?;
        let mut failure = limits::watch(&mut child, &outputs, self.time_limit)?;
        if failure.is_some() {
            child.kill()?;
        }
        let status = child.wait()?;
        let text = |path| {
            fs::read(path).map(|b| String::from_utf8_lossy(&b).into_owned())
        };
        let complaint = text(stderr)?;
        if failure.is_none() && !(status.success() && complaint.is_empty()) {
            failure = Some(format!(
                "it failed or wrote to standard error ({status}):\n{}",
                complaint.trim()
            ));
        }
        Ok(Run { printed: text(stdout)?, failure })
    }

    fn command(&self) -> Command {
        let file = self.file.as_os_str();
        let mut command =
            Command::new(self.interpreter.map_or(file, OsStr::new));
        command.args(self.interpreter.and(Some(file)));
        command.env("RUST_BACKTRACE", "0");
        // Java would announce these on standard error.
        for name in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
            command.env_remove(name);
        }
        command
    }
}
