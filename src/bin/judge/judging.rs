//! Takes one solution from its source to what was found of it.

use crate::engine::{self, Failure, Fault, Findings, Verdict};
use crate::languages::Solution;
use crate::python_2;
use crate::running::{self, Processes};
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// A solution, and what was found.
pub struct Judgement {
    /// The solution.
    pub solution: Solution,
    /// What was found.
    pub findings: Findings,
    /// What the compiler warned of, if it may change the answers.
    pub warning: Option<String>,
}

/// The verdict in a word.
pub fn verdict(judged: &Result<Judgement>) -> Verdict {
    judged
        .as_ref()
        .map_or(Verdict::Unjudged, |it| it.findings.outcome.verdict())
}

/// Judges `solution`, whose problem the reader has not named.
///
/// A program may keep its DP in a function `margin`. If what it prints is
/// plainly the answer to one problem, then all of it is judged.
pub fn judge_unnamed(solution: Solution, is_strict: bool) -> Result<Judgement> {
    match solution.program_around().map(|it| judge(it, is_strict)) {
        Some(Ok(whole)) if whole.findings.alternatives.is_empty() => Ok(whole),
        _ => judge(solution, is_strict),
    }
}

/// Judges `solution`. An error says why it cannot be judged.
pub fn judge(solution: Solution, is_strict: bool) -> Result<Judgement> {
    let (findings, warning) = run(&solution, is_strict).or_else(|error| {
        python_2::refuse_if_needed(&solution, &format!("{error:#}"))?;
        Err(error)
    })?;
    let failure = findings.outcome.failure();
    if let Some(Failure { fault: Fault::Crash(error), .. }) = failure {
        python_2::refuse_if_needed(&solution, error)?;
    }
    if failure.is_some()
        && let Some((function, other)) = solution.named_for_another_game()
    {
        bail!(
            "`{}` solves {}, not {}. Judge it without `--game`, or else rename \
             it.",
            function.name,
            other.title,
            solution.problem().title
        );
    }
    Ok(Judgement { solution, findings, warning })
}

fn run(
    solution: &Solution,
    is_strict: bool,
) -> Result<(Findings, Option<String>)> {
    let _deferred = running::defer_ctrl_c();
    let style = ProgressStyle::with_template("{spinner} {msg}: {pos} tried")?;
    let progress = ProgressBar::new_spinner()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
        .with_message(solution.name.clone());
    progress.enable_steady_tick(Duration::from_millis(100));
    let spec = solution.spec(is_strict);
    let mut processes = Processes::build(solution, &spec, &progress)?;
    Ok((engine::judge(&mut processes, &spec)?, processes.unset_variable()))
}
