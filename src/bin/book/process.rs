//! Runs other programs.

use anyhow::{Context, Result, ensure};
use std::{env, path::Path, process::Command};

/// A command for the cargo that started this program.
pub fn cargo(args: &[&str]) -> Command {
    let mut command =
        Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(args);
    command
}

/// Runs `command` in view of the user, and fails if it does.
pub fn run(command: &mut Command) -> Result<()> {
    let name = describe(command);
    let status =
        command.status().with_context(|| format!("cannot run `{name}`"))?;
    ensure!(status.success(), "`{name}` failed");
    Ok(())
}

/// What `command` prints. If it fails, the error holds its complaint.
pub fn output(command: &mut Command) -> Result<String> {
    let name = describe(command);
    let output =
        command.output().with_context(|| format!("cannot run `{name}`"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "`{name}` failed:\n{}",
        complaint.trim_end()
    );
    Ok(String::from_utf8(output.stdout)?)
}

fn describe(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_stem();
    let words = program.into_iter().chain(command.get_args());
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}
