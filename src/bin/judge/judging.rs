//! Gives a solution its fairest trial.

use crate::engine::{self, Findings, Verdict};
use crate::languages::Solution;
use crate::running::{Interrupted, Processes};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;

/// A solution, and what was found.
pub struct Judgement {
    /// The solution.
    pub solution: Solution,
    /// What was found.
    pub findings: Findings,
    /// Whether it was judged as an older version of its language.
    pub is_imitated: bool,
}

/// The verdict in a word.
pub fn verdict(judged: &Result<Judgement>) -> Verdict {
    judged.as_ref().map_or(Verdict::Unjudged, |it| it.findings.verdict())
}

/// Whether Ctrl-C ended a trial.
pub fn was_interrupted<T>(result: &Result<T>) -> bool {
    result.as_ref().is_err_and(|error| error.is::<Interrupted>())
}

/// Judges `solution`. One that may be meant for an older version of its
/// language is also tried as that, and gets the better of the two verdicts.
pub fn judge(solution: Solution, is_strict: bool) -> Result<Judgement> {
    let older = solution.older();
    let first = judge_as(solution, is_strict, false);
    let is_settled =
        verdict(&first) < Verdict::Lucky || was_interrupted(&first);
    let Some(older) = older.filter(|_| !is_settled) else { return first };
    let second = judge_as(older, is_strict, true);
    let is_better = verdict(&second) < verdict(&first);
    if is_better || was_interrupted(&second) { second } else { first }
}

/// A copy that records its comparisons is tried first. If that fails in any
/// way, the verdict is on the reader's own text.
fn judge_as(
    solution: Solution,
    is_strict: bool,
    is_imitated: bool,
) -> Result<Judgement> {
    let watched = solution.watched().map(|copy| run(&copy, is_strict));
    let findings = match watched {
        Some(Ok(findings)) if findings.verdict().is_accepted() => findings,
        Some(result) if was_interrupted(&result) => result?,
        _ => run(&solution, is_strict)?,
    };
    Ok(Judgement { solution, findings, is_imitated })
}

fn run(solution: &Solution, is_strict: bool) -> Result<Findings> {
    let style = ProgressStyle::with_template("{spinner} {msg}: {pos} tried")?;
    let progress = ProgressBar::new_spinner()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
        .with_message(solution.name.clone());
    progress.enable_steady_tick(Duration::from_millis(100));
    let brief = solution.brief(is_strict);
    engine::judge(&mut Processes::build(solution, &brief, &progress)?, &brief)
}
