//! Finds a language's tools.

use super::process::{Event, Process};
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
            let mut found = FOUND.lock().expect("only one thread uses it");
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
        match why_it_cannot_start(&tool, folder)? {
            None => return Ok(tool),
            Some(why) => trouble = trouble.or(Some((tool, why))),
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

fn why_it_cannot_start(tool: &Path, folder: &Path) -> Result<Option<String>> {
    let mut command = Command::new(tool);
    // Java 8 knows only the shorter flag, and the later ones know both.
    let is_java =
        tool.file_stem().is_some_and(|it| it == "java" || it == "javac");
    command.arg(if is_java { "-version" } else { "--version" });
    command.current_dir(folder);
    let mut process =
        match Process::start(command, Stdio::null(), Stdio::piped()) {
            Ok(process) => process,
            Err(error) => return Ok(Some(format!("{error:#}"))),
        };
    Ok(match process.wait(STARTING)? {
        Event::Ended(status) if status.success() => None,
        _ => Some(process.output() + &process.errors()),
    })
}
