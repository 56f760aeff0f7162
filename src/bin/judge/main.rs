//! `cargo judge`: a verdict on a reader's own solution, in their language.
//!
//! A file takes these steps, of which [`judging`] joins the middle two.
//!
//! 1. [`languages`] parses it, and finds what to call and for which problem.
//!    The library's `problems` has a record for each.
//! 2. [`running`] builds it with its language's driver, and gives it inputs.
//! 3. [`engine`] chooses those inputs, and looks for one that it fails.
//! 4. [`report`] puts what was found into words.
//!
//! Several files take them side by side, in [`parallel`].

mod arguments;
mod engine;
mod judging;
mod languages;
mod marking;
mod parallel;
mod python_2;
mod report;
mod running;

use anyhow::{Result, bail};
use arguments::{Arguments, Format};
use clap::Parser;
use engine::Verdict;
use indicatif::ProgressBar;
use judging::Judgement;
use languages::Solution;
use marking::{HandIns, Marked};
use report::progress;
use std::io::{self, Write};
use std::{path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    ExitCode::from(match run(&Arguments::parse()) {
        Ok(status) => status,
        Err(error) => {
            let label = console::style("error:").for_stderr().red().bold();
            eprintln!("{label} {error:#}");
            2
        }
    })
}

/// Judges every solution, and gives the highest of their exit statuses.
fn run(arguments: &Arguments) -> Result<u8> {
    running::prepare()?;
    let Arguments { paths, command, game, strict, .. } = arguments;
    let HandIns { files, others } = HandIns::find(paths);
    // Unless the problem is named, a strict verdict depends on the other files.
    let must_wait = *strict && game.is_none();
    let mut marked = Vec::new();
    let count = match arguments.is_a_listing() {
        true => progress::of_files(files.len()),
        false => ProgressBar::hidden(),
    };
    let mark_file = |(path, found): (PathBuf, Result<()>)| {
        let solution = found.and_then(|()| Solution::read(&path, *game));
        let judged = solution.and_then(|it| judge(arguments, &it));
        count.inc(1);
        (path.display().to_string(), judged)
    };
    let mut record = |one: Marked| {
        if !must_wait {
            count.suspend(|| print(arguments, &one))?;
        }
        marked.push(one);
        Ok(())
    };
    if command.is_empty() {
        parallel::in_order(files, mark_file, record)?;
    } else {
        let solution = Solution::command(command, *game);
        record((solution.name.clone(), judge(arguments, &solution)))?;
    }
    count.finish_and_clear();
    if must_wait {
        marking::refuse_strays(&mut marked, arguments.has_a_folder());
        marked.iter().try_for_each(|it| print(arguments, it))?;
    }

    let verdicts = marked.iter().map(|(_, judged)| judging::verdict(judged));
    if arguments.is_a_listing() && arguments.format == Format::Text {
        let tally = report::listing::tally(verdicts.clone(), others);
        io::stdout().write_all(tally.as_bytes())?;
    }
    Ok(verdicts.map(|it| status(it, *strict)).max().unwrap_or(0))
}

fn judge(arguments: &Arguments, solution: &Solution) -> Result<Judgement> {
    let progress = match arguments.is_a_listing() {
        true => ProgressBar::hidden(),
        false => progress::of_inputs(&solution.name),
    };
    judging::judge(solution, arguments.strict, progress)
}

fn print(arguments: &Arguments, (file, judged): &Marked) -> Result<()> {
    let text = match judged {
        _ if arguments.format == Format::Json => {
            report::json::line(file, judged)
        }
        _ if arguments.is_a_listing() => report::listing::line(file, judged),
        Ok(judgement) => report::in_full(judgement),
        Err(error) => bail!(report::refusal(file, error)),
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn status(verdict: Verdict, is_strict: bool) -> u8 {
    match verdict {
        Verdict::Right => 0,
        Verdict::Unproven | Verdict::Lucky => u8::from(is_strict),
        Verdict::Wrong | Verdict::Crash | Verdict::Slow => 1,
        Verdict::Unjudged => 2,
    }
}
