//! Compiles a program with plain `rustc`, and runs it within limits.

use crate::process;
use anyhow::{Result, anyhow};
use std::fs::{self, File};
use std::process::{Child, Command};
use std::time::Duration;
use tempfile::TempDir;
use wait_timeout::ChildExt;

/// Time is counted in ticks, and not read from a clock: however long the
/// machine stalls, the program is charged for one.
const TICK: Duration = Duration::from_millis(50);
const TICKS: u32 = 200;
/// The most that a program may print, in bytes.
const MOST_PRINTED: u64 = 1_000_000;

/// A program in a folder of its own.
pub struct Program(TempDir);

/// What a run printed, and why it failed if it did.
pub struct Run {
    pub printed: String,
    pub outcome: Result<()>,
}

impl Program {
    /// Saves `source`.
    pub fn new(source: &str) -> Result<Program> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("listing.rs"), source)?;
        Ok(Program(folder))
    }

    /// Runs `rustc` on it with `flags`.
    pub fn compile(&self, flags: &[&str]) -> Result<()> {
        let mut rustc = Command::new("rustc");
        rustc.arg("listing.rs").args(flags).current_dir(&self.0);
        process::output(&mut rustc).map(drop)
    }

    /// Runs what was compiled. Writing to standard error is a failure.
    pub fn run(&self, input: &str) -> Result<Run> {
        // Files, unlike pipes, never make a program wait for its reader.
        let [stdin, stdout, stderr, program] = ["in", "out", "err", "listing"]
            .map(|name| self.0.path().join(name));
        fs::write(&stdin, input)?;
        let outputs = [File::create(&stdout)?, File::create(&stderr)?];
        let mut child = Command::new(program)
            .env("RUST_BACKTRACE", "0")
            .stdin(File::open(stdin)?)
            .stdout(outputs[0].try_clone()?)
            .stderr(outputs[1].try_clone()?)
            .spawn()?;
        let stopped = watch(&mut child, &outputs)?;
        if stopped.is_some() {
            child.kill()?;
        }
        let status = child.wait()?;
        let text = |path| {
            fs::read(path).map(|b| String::from_utf8_lossy(&b).into_owned())
        };
        let complaint = text(stderr)?;
        let outcome = match stopped {
            Some(why) => Err(anyhow!(why)),
            None if status.success() && complaint.is_empty() => Ok(()),
            None => Err(anyhow!(
                "it failed or wrote to standard error ({status}):\n{}",
                complaint.trim()
            )),
        };
        Ok(Run { printed: text(stdout)?, outcome })
    }
}

/// Waits for `child`, and says why if it has to be stopped.
fn watch(child: &mut Child, outputs: &[File]) -> Result<Option<String>> {
    for _ in 0..TICKS {
        let ended = child.wait_timeout(TICK)?.is_some();
        for output in outputs {
            if output.metadata()?.len() > MOST_PRINTED {
                return Ok(Some(format!(
                    "it printed over {MOST_PRINTED} bytes"
                )));
            }
        }
        if ended {
            return Ok(None);
        }
    }
    Ok(Some(format!("it did not end within {:?}", TICK * TICKS)))
}
