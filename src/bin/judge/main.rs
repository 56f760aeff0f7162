//! `cargo judge`: a verdict on a reader's own solution, in their language.
//!
//! The library's `problems` has a record for each problem. [`languages`] reads
//! the reader's file and plans its build, and [`running`] builds and runs it.
//! [`engine`] looks for an input that it fails, and [`report`] puts what was
//! found into words.

mod arguments;
mod engine;
mod judging;
mod languages;
mod report;
mod running;

use anyhow::Result;
use arguments::{Arguments, Format};
use clap::Parser;
use engine::Verdict;
use languages::Solution;
use running::Interrupted;
use std::io::{self, Write};
use std::process::ExitCode;

/// Judges one solution, prints the verdict, and gives its exit status.
fn judge(
    arguments: &Arguments,
    file: &str,
    solution: Result<Solution>,
) -> Result<u8> {
    let judged = solution.and_then(|it| judging::judge(it, arguments.strict));
    if judging::was_interrupted(&judged) {
        return Err(Interrupted.into());
    }
    let paths = &arguments.paths;
    let is_one_of_many = paths.len() > 1 || paths.iter().any(|it| it.is_dir());
    let text = match &judged {
        _ if arguments.format == Format::Json => {
            report::json::line(file, &judged)
        }
        _ if is_one_of_many => report::in_a_line(file, &judged),
        Ok(judgement) => report::in_full(judgement),
        Err(error) => anyhow::bail!(report::refusal(file, error)),
    };
    io::stdout().write_all(text.as_bytes())?;
    Ok(match judging::verdict(&judged) {
        Verdict::Right => 0,
        Verdict::Unproven | Verdict::Lucky => u8::from(arguments.strict),
        Verdict::Wrong | Verdict::Crash | Verdict::Slow => 1,
        Verdict::Unjudged => 2,
    })
}

/// Judges every solution, and gives the highest of their exit statuses.
fn judge_all(arguments: &Arguments) -> Result<u8> {
    running::prepare()?;
    if !arguments.command.is_empty() {
        let solution = Solution::command(&arguments.command, arguments.game);
        return judge(arguments, &solution.name.clone(), Ok(solution));
    }
    let mut status = 0;
    for path in &arguments.paths {
        let files = match arguments::files_in(path) {
            Ok(files) => files,
            Err(error) => {
                status = judge(arguments, &path.to_string_lossy(), Err(error))?;
                continue;
            }
        };
        for file in files {
            let solution = Solution::read(&file, arguments.game);
            let own = judge(arguments, &file.to_string_lossy(), solution)?;
            status = status.max(own);
        }
    }
    Ok(status)
}

fn main() -> ExitCode {
    ExitCode::from(match judge_all(&Arguments::parse()) {
        Ok(status) => status,
        Err(error) if error.is::<Interrupted>() => 130,
        Err(error) => {
            let label = console::style("error:").for_stderr().red().bold();
            eprintln!("{label} {error:#}");
            2
        }
    })
}
