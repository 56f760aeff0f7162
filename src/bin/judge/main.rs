//! `cargo judge`: a verdict on a reader's own solution, in their language.
//!
//! A file takes these steps, of which [`judging`] joins the middle two.
//!
//! 1. [`languages`] parses it, and finds what to call and for which problem.
//!    The library's `problems` has a record for each.
//! 2. [`running`] builds it with its language's driver, and gives it inputs.
//! 3. [`engine`] chooses those inputs, and looks for one that it fails.
//! 4. [`report`] puts what was found into words.

mod arguments;
mod engine;
mod judging;
mod languages;
mod marking;
mod python_2;
mod report;
mod running;

use anyhow::{Result, bail};
use arguments::{Arguments, Format};
use clap::Parser;
use engine::Verdict;
use languages::Solution;
use marking::{HandIns, Marked};
use std::io::{self, Write};
use std::process::ExitCode;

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
    let files = files.into_iter().map(|(path, found)| {
        let solution = found.and_then(|()| Solution::read(&path, *game));
        (path.display().to_string(), solution)
    });
    let command =
        (!command.is_empty()).then(|| Solution::command(command, *game));
    let solutions = files.chain(command.map(|it| (it.name.clone(), Ok(it))));

    let judge = |solution| match game {
        Some(_) => judging::judge(solution, *strict),
        None => judging::judge_unnamed(solution, *strict),
    };
    let mut marked = Vec::new();
    for (file, solution) in solutions {
        marked.push((file, solution.and_then(judge)));
        // A strict verdict depends on the other files, so it has to wait.
        if !strict {
            print(arguments, &marked[marked.len() - 1])?;
        }
    }
    if *strict {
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
