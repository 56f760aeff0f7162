//! `cargo judge`: a verdict on a reader's own solution, in their language.
//!
//! [`games`] knows each judge's limits and the right answers. [`languages`]
//! reads the reader's file and plans its build, and [`running`] builds and
//! calls it. [`trial`] looks for a row that it fails, and [`verdict`] puts
//! the findings into words.

mod example;
mod games;
mod languages;
#[allow(dead_code, unused_imports, reason = "the engine is moving over")]
mod problems;
mod running;
mod trial;
mod verdict;
mod workbench;

use anyhow::Result;
use clap::{ArgGroup, Parser};
use games::Game;
use indicatif::{ProgressBar, ProgressStyle};
use languages::Solution;
use running::{Interrupted, Runner};
use std::io::{self, Write};
use std::{ffi::OsString, path::PathBuf, process::ExitCode, time::Duration};

const NOTES: &str = "\
The file may hold a LeetCode submission, a function `margin` of the piles,
or a whole program that reads a count and then the piles. It is not changed.

Your code runs with your own rights, in no sandbox: judge only what you trust.

Exit status:
  0  nothing was wrong within the game's limits
  1  a wrong answer, a crash, or too slow
  2  the solution could not be judged";

/// Judges your own solution to the Stone Game, and shows a small row on which
/// it fails
#[derive(Parser)]
#[command(name = "stone-judge", version, after_help = NOTES)]
#[command(arg_required_else_help = true)]
#[command(group(ArgGroup::new("solution").required(true)))]
#[command(override_usage = "stone-judge [--game <GAME>] <FILE>
       stone-judge [--game <GAME>] -- <COMMAND>...")]
struct Arguments {
    /// Your solution, in Rust, Python, Java, C++ or JavaScript
    #[arg(group = "solution")]
    file: Option<PathBuf>,

    /// The game and its limits, in place of the guess
    #[arg(long, ignore_case = true)]
    game: Option<Game>,

    /// A command that runs a whole program, in any language
    #[arg(last = true, group = "solution")]
    command: Vec<OsString>,
}

/// Prints the verdict, and says whether the solution passed.
fn judge(arguments: Arguments) -> Result<bool> {
    running::prepare()?;
    let solution = match &arguments.file {
        Some(file) => Solution::read(file, arguments.game)?,
        None => Solution::command(arguments.command, arguments.game),
    };
    let (passed, verdict) = try_each_version(&solution)?;
    io::stdout().write_all(verdict.as_bytes())?;
    Ok(passed)
}

/// Whether a solution passed, and the verdict in words.
type Outcome = (bool, String);

/// A method that fails, and may be meant for an older version of its language,
/// gets a second trial as that.
fn try_each_version(solution: &Solution) -> Result<Outcome> {
    let first = try_out(solution);
    let may_retry = match &first {
        Ok((passed, _)) => !passed,
        Err(error) => !error.is::<Interrupted>(),
    };
    let Some(older) = solution.older().filter(|_| may_retry) else {
        return first;
    };
    match try_out(&older) {
        Ok((passed, verdict)) if passed || first.is_err() => {
            let note = "\nIt fails in today's version of its language.\n";
            Ok((passed, verdict + note))
        }
        Err(error) if error.is::<Interrupted>() => Err(error),
        _ => first,
    }
}

fn try_out(solution: &Solution) -> Result<Outcome> {
    let progress = ProgressBar::new_spinner()
        .with_style(ProgressStyle::with_template("{spinner} {prefix}{msg}")?)
        .with_finish(indicatif::ProgressFinish::AndClear)
        .with_prefix("Building");
    progress.enable_steady_tick(Duration::from_millis(100));
    let findings = trial::hold(Runner::build(solution)?, progress)?;
    Ok((findings.failure.is_none(), verdict::write(solution, &findings)))
}

/// Answers the book's questions about a problem's record.
fn tell_the_book(words: &[&str]) -> Option<Result<bool>> {
    let json = match *words {
        ["--game", id, "--workbench"] => {
            serde_json::json!(workbench::export(problems::by_id(id)?))
        }
        ["--game", id, "--explain", input] => {
            match example::of(problems::by_id(id)?, input) {
                Ok(example) => serde_json::json!(example),
                Err(error) => return Some(Err(error)),
            }
        }
        _ => return None,
    };
    println!("{json}");
    Some(Ok(true))
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args_os().skip(1).collect();
    let words: Vec<_> = words.iter().filter_map(|it| it.to_str()).collect();
    match tell_the_book(&words).unwrap_or_else(|| judge(Arguments::parse())) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) if error.is::<Interrupted>() => ExitCode::from(130),
        Err(error) => {
            let label = console::style("error:").for_stderr().red().bold();
            eprintln!("{label} {error:#}");
            ExitCode::from(2)
        }
    }
}
