//! Finds a language's tools.

use super::process::{Event, Output, Process};
use super::stack::Stack;
use crate::languages::Language;
use anyhow::{Result, bail};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::Mutex;
use std::{env, ffi::OsString, time::Duration};

/// How long a tool may take to give its version.
const STARTING: Duration = Duration::from_secs(20);

/// The tools that have been found, by their names in a plan.
static FOUND: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());

/// The words of a command in a plan, with its tool's whole path.
pub fn resolve(
    command: &str,
    folder: &Path,
    language: &Language,
) -> Result<Vec<OsString>> {
    let (names, arguments) = command.split_once(' ').unwrap_or((command, ""));
    let tool = match names.strip_prefix("./") {
        Some(file) => {
            folder.join(file).with_extension(env::consts::EXE_EXTENSION)
        }
        None => {
            let mut found =
                FOUND.lock().expect("nothing panics while it is held");
            if !found.contains_key(names) {
                found.insert(names.into(), find(names, folder, language)?);
            }
            found[names].clone()
        }
    };
    let arguments = arguments.split_whitespace().map(OsString::from);
    Ok([tool.into()].into_iter().chain(arguments).collect())
}

/// The first of `names` that works. Being on the PATH is not enough: Windows
/// and macOS come with stubs that only offer to install the real thing.
fn find(names: &str, folder: &Path, language: &Language) -> Result<PathBuf> {
    let mut trouble = None;
    for tool in names.split('|').filter_map(|name| which::which(name).ok()) {
        match try_out(&tool, folder)? {
            Ok(tool) => return Ok(tool),
            Err(why) => trouble = trouble.or(Some((tool, why))),
        }
    }
    let Language { name, toolchain, .. } = language;
    match trouble {
        Some((tool, why)) => bail!(
            "{} is on your PATH, but cannot start. Install {toolchain}.\n\n{}",
            tool.display(),
            why.trim()
        ),
        None => bail!(
            "judging {name} needs `{}` on your PATH. Install {toolchain}.",
            names.replace('|', "` or `")
        ),
    }
}

/// Starts `tool`, and gives the path to use for it, or why it cannot start.
fn try_out(tool: &Path, folder: &Path) -> Result<Result<PathBuf, String>> {
    let name = tool.file_stem().unwrap_or_default().to_string_lossy();
    let is_python = name.starts_with("py");
    let mut command = Command::new(tool);
    match &*name {
        // Java 8 knows only the shorter flag, and the later ones know both.
        "java" | "javac" => command.arg("-version"),
        // A launcher such as pyenv's takes longer to start than Python does.
        _ if is_python => {
            command.args(["-c", "import sys; print(sys.executable)"])
        }
        _ => command.arg("--version"),
    };
    command.current_dir(folder);
    let mut process = match Process::start(
        command,
        Stdio::null(),
        Output::Kept,
        Stack::Usual,
    ) {
        Ok(process) => process,
        Err(error) => return Ok(Err(format!("{error:#}"))),
    };
    Ok(match process.wait(STARTING)? {
        Event::Ended(status) if status.success() => {
            let printed = PathBuf::from(process.output().trim());
            Ok(if is_python && printed.is_file() {
                printed
            } else {
                tool.into()
            })
        }
        _ => Err(process.output() + &process.errors()),
    })
}
