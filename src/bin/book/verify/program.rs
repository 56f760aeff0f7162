//! Compiles a listing alone, and runs it.

use crate::process;
use crate::source::listing::{Listing, program};
use anyhow::{Context, Result, bail, ensure};
use std::process::{Command, Stdio};
use std::{fs, fs::File, path::Path, time::Duration};
use wait_timeout::ChildExt;

const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Compiles the program with plain `rustc`, and returns what it prints.
pub fn run(listing: &Listing) -> Result<String> {
    let dir = tempfile::tempdir()?;
    fs::write(dir.path().join("listing.rs"), program(listing.code)?)?;
    for (edition, emit) in [("2021", "metadata"), ("2024", "link")] {
        let mut rustc = Command::new("rustc");
        rustc.args([
            "listing.rs",
            "-Dwarnings",
            "--edition",
            edition,
            "--emit",
            emit,
        ]);
        process::output(rustc.current_dir(&dir))
            .context("the listing does not compile alone")?;
    }
    let input = match listing.input {
        Some(input) => File::open(&input.path)
            .with_context(|| {
                format!("cannot read the included file {}", input.name())
            })?
            .into(),
        None => Stdio::null(),
    };
    execute(&dir.path().join("listing"), input)
}

fn execute(program: &Path, input: Stdio) -> Result<String> {
    // The pipes are read only after it exits. A listing that prints without
    // end therefore stalls on a full pipe, and cannot fill the memory.
    let mut child = Command::new(program)
        .env("RUST_BACKTRACE", "0")
        .stdin(input)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    if child.wait_timeout(TIME_LIMIT)?.is_none() {
        child.kill()?;
        child.wait()?;
        bail!("the listing did not end within {TIME_LIMIT:?}");
    }
    let output = child.wait_with_output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success() && complaint.is_empty(),
        "the listing failed or wrote to standard error ({}):\n{}",
        output.status,
        complaint.trim()
    );
    Ok(String::from_utf8(output.stdout)?)
}
