//! The command line.

use crate::languages::is_source;
use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser, ValueEnum};
use std::{ffi::OsString, path::Path, path::PathBuf};
use stone_game::problems::{self, PROBLEMS, Problem};
use walkdir::{DirEntry, WalkDir};

const NOTES: &str = "\
A file may hold a LeetCode submission, a function `margin` of the piles, or a
whole program that reads a count and then the piles. It is not changed.

Your code runs with your own rights, in no sandbox: judge only what you trust.

Exit status, the highest if there are several files:
  0  right, or on 877 unproven or lucky
  1  a wrong answer, a crash, or too slow
  2  the solution could not be judged";

/// Judges your own solution to the Stone Game or a problem like it, and shows a
/// small input on which it fails
#[derive(Parser)]
#[command(name = "stone-judge", version, after_help = NOTES)]
#[command(arg_required_else_help = true)]
#[command(group(ArgGroup::new("solution").required(true)))]
#[command(override_usage = "stone-judge [OPTIONS] <FILE>...
       stone-judge [OPTIONS] -- <COMMAND>...")]
pub struct Arguments {
    /// Solutions in Rust, Python, Java, C++ or JavaScript, or folders of them
    #[arg(group = "solution", value_name = "FILE")]
    pub paths: Vec<PathBuf>,

    /// The problem and its limits, if the solution does not show which
    #[arg(long, ignore_case = true, value_parser = game())]
    pub game: Option<&'static Problem>,

    /// For marking: only `right` exits 0, and only with the answer that the
    /// problem asks for
    #[arg(long)]
    pub strict: bool,

    /// How to print the verdicts
    #[arg(long, default_value = "text")]
    pub format: Format,

    /// A command that runs a whole program, in any language
    #[arg(last = true, group = "solution")]
    pub command: Vec<OsString>,
}

/// How verdicts are printed.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// In full for one file, and otherwise a line for each
    Text,
    /// One object a line, for each file
    Json,
}

fn game() -> impl TypedValueParser<Value = &'static Problem> {
    let ids =
        PROBLEMS.iter().map(|it| PossibleValue::new(it.id).help(it.title));
    PossibleValuesParser::new(ids)
        .map(|id| problems::by_id(&id).expect("it is one of the ids"))
}

/// `path` if it is no folder, and otherwise the source files under it, in
/// order, without the hidden ones.
pub fn files_in(path: &Path) -> Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0
            || !entry.file_name().to_string_lossy().starts_with('.')
    };
    let mut files = Vec::new();
    for entry in WalkDir::new(path)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_shown)
    {
        let path = entry?.into_path();
        if !path.is_dir() && is_source(&path) {
            files.push(path);
        }
    }
    ensure!(!files.is_empty(), "this folder holds no source file.");
    Ok(files)
}
