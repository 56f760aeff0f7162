//! Runs a translation with the commands that the book gives its readers. Only
//! `bless` and the tests do this: the book itself is built with Rust alone.

use super::Executable;
use crate::{process, source::settings};
use anyhow::{Context, Result, bail};
use std::{fs, process::Command};
use stone_game::drivers::Language;

/// What the whole program `code` prints, given `input`.
pub fn run(language: &Language, code: &str, input: &str) -> Result<String> {
    let run = prepare(language, code)?.run(input)?;
    run.outcome()?;
    Ok(run.printed)
}

fn prepare(language: &Language, code: &str) -> Result<Executable> {
    let folder = tempfile::tempdir()?;
    let save = |name: &str| {
        let path = folder.path().join(name);
        fs::write(&path, code).map(|()| path)
    };
    let (interpreter, file) = match language.id {
        "python" => (Some("python3"), save("main.py")?),
        "java" => (Some("java"), save("Main.java")?),
        "javascript" => (Some("node"), save("main.js")?),
        "cpp" => {
            save("main.cpp")?;
            let mut compiler = Command::new("g++");
            compiler.args(["-std=c++17", "main.cpp"]).current_dir(&folder);
            process::output(&mut compiler)
                .context("it does not compile alone")?;
            (None, folder.path().join("a.out"))
        }
        other => bail!("no command runs a translation into {other}"),
    };
    let time_limit = settings::time_limit()?;
    Ok(Executable { _folder: folder, interpreter, file, time_limit })
}
