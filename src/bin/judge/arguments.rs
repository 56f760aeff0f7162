//! The command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{ArgGroup, Parser, ValueEnum};
use std::{ffi::OsString, path::PathBuf};
use stone_game::problems::{self, PROBLEMS, Problem};

const NOTES: &str = "\
A file may hold a LeetCode submission, a function `margin` of the piles, or a
whole program that reads a count and then the piles. It is not changed.

Your code runs with your own rights, in no sandbox: judge only what you trust.

Exit status, the highest if there are several files:
  0  right, or on 877 unproven or lucky
  1  a wrong answer, a crash, or too much time or memory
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
    /// problem asks for, to the same problem as the rest
    #[arg(long)]
    pub strict: bool,

    /// How to print the verdicts
    #[arg(long, default_value = "text")]
    pub format: Format,

    /// A command that runs a whole program, in any language
    #[arg(last = true, group = "solution")]
    pub command: Vec<OsString>,
}

impl Arguments {
    /// Whether any of the paths is a folder.
    pub fn has_a_folder(&self) -> bool {
        self.paths.iter().any(|path| path.is_dir())
    }

    /// Whether each verdict gets only a line.
    pub fn is_a_listing(&self) -> bool {
        self.paths.len() > 1 || self.has_a_folder()
    }
}

/// How verdicts are printed.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// In full for one file, and otherwise a line for each and a tally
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
