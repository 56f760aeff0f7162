//! Puts a solution to the test, and gives the verdict as data.
//!
//! It starts no process, reads no clock and prints nothing: a [`Runner`] does
//! all that. It works out what the answers stand for (`identify`), looks for a
//! failure (`search`), makes that small (`shrink`) and names its cause
//! (`diagnose`). Where right answers say nothing, it looks further (`luck`).

mod brief;
mod diagnose;
mod findings;
mod identify;
mod luck;
mod runner;
mod search;
mod shrink;
mod trial;

pub use brief::{Brief, Comparison, Decision, Shape};
pub use findings::{
    Doubt, Failure, Fault, Findings, Outcome, Target, Trigger, Verdict,
};
pub use runner::{Allowance, Lateness, Printed, Reply, Response, Runner, Seen};

use anyhow::{Result, bail};
use itertools::Itertools;
use stone_game::problems::record::cases::probes;
use trial::Trial;

/// A whole program is started on only so many inputs of each kind that is
/// beyond the limits.
const STARTS_BEYOND: usize = 12;

/// Tries the solution that `runner` runs.
pub fn judge(runner: &mut dyn Runner, brief: &Brief) -> Result<Findings> {
    let (target, rivals) = identify::targets(runner, brief)?;
    let mut trial = Trial::new(runner, brief, target, rivals);
    let limits = (target.problem.limits)();
    let mut cases = target.problem.cases_within(&limits, trial.effort);
    if !trial.rivals.is_empty() {
        cases.extend(probes());
        cases.sort_by_key(|input| input.size());
    }

    let failure = trial.search(&cases, &limits)?;
    let passes = std::mem::take(&mut trial.passes);
    let mut outcome = match failure {
        Some(failure) => Outcome::Failed(failure),
        None if !trial.rivals.is_empty() => bail!(
            "its answers fit no one problem, and no input was found that is \
             wrong for all of them. Say which it is for: {}.",
            (brief.problems.iter())
                .map(|problem| format!("`--game {}`", problem.id))
                .join(" or ")
        ),
        None => trial.look_into(&passes)?,
    };

    let mut beyond = Vec::new();
    match &mut outcome {
        Outcome::Failed(failure) | Outcome::Lucky(_, failure) => {
            trial.add_printed(failure)?;
        }
        Outcome::Right(_) | Outcome::Unproven(_) => {
            for (name, kind) in (target.problem.beyond)() {
                let mut cases =
                    target.problem.cases_within(&kind, trial.effort);
                if brief.shape == Shape::Program {
                    let step = cases.len().div_ceil(STARTS_BEYOND);
                    cases = cases.into_iter().step_by(step).collect();
                }
                beyond.push((name, trial.search(&cases, &kind)?));
            }
        }
    }

    let full_size =
        passes.iter().filter(|it| it.input.size() == limits.largest());
    Ok(Findings {
        target,
        rivals: trial.rivals,
        cases: cases.len(),
        outcome,
        time: full_size.map(|pass| pass.response.time).max(),
        beyond,
        is_chatty: passes.iter().any(|pass| pass.response.is_chatty),
    })
}

#[cfg(test)]
mod tests;
