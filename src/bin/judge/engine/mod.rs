//! Tests a solution, and gives the verdict as data.
//!
//! It starts no process, reads no clock and prints nothing: a [`Runner`] does
//! all that. It works out what the answers stand for (`identify`), looks for a
//! failure (`search`, `speed`), makes that small (`shrink`) and names its cause
//! (`diagnose`). Where right answers prove nothing, it looks further (`luck`).
//! Of a right solution it notes how the time grows (`growth`).

mod diagnose;
mod findings;
mod growth;
mod identify;
mod luck;
mod runner;
mod search;
mod shrink;
mod spec;
mod speed;
mod tester;

pub use findings::{
    Basis, Failure, Fault, Findings, Growth, Outcome, Target, Trigger, Verdict,
};
pub use identify::{Identity, identify};
pub use runner::{
    Allowance, Printed, Reply, Response, Runner, Seen, Slowness, Usage,
};
pub use spec::{Comparison, Decision, Shape, Spec};
pub use speed::BUDGET;

use anyhow::{Result, bail};
use itertools::Itertools;
use std::time::Duration;
use stone_game::problems::record::cases::probes;
use tester::Tester;

/// A whole program is started on only so many inputs of each kind that is
/// beyond the limits.
const STARTS_BEYOND: usize = 12;

/// Tests the solution that `runner` runs, which has this `identity`.
pub fn judge(
    runner: &mut dyn Runner,
    spec: &Spec,
    identity: Identity,
) -> Result<Findings> {
    let Identity { target, alternatives, .. } = identity;
    let mut tester = Tester::new(runner, spec, target, alternatives);
    let limits = (target.problem.limits)();
    let mut cases = target.problem.cases_within(&limits, tester.effort);
    if !tester.alternatives.is_empty() {
        cases.extend(probes());
        cases.sort_by_key(|input| input.size());
    }
    cases.extend(target.problem.drawn_after(&cases, tester.effort));

    let (mut passes, failure) = tester.search(&cases, &limits, BUDGET)?;
    passes.sort_by_key(|pass| pass.input.size());
    let full_size =
        || passes.iter().filter(|it| it.input.size() == limits.largest());
    let slowest = full_size().max_by_key(|pass| pass.response.usage.time);
    let mut outcome = match failure {
        Some(failure) => Outcome::Failed(failure),
        None if !tester.alternatives.is_empty() => bail!(
            "its answers fit no one problem, and no input was found that is \
             wrong for all of them. Say which it is for: {}.",
            (spec.problems.iter())
                .map(|problem| format!("`--game {}`", problem.id))
                .join(" or ")
        ),
        None => tester.rule_out_luck(&passes)?,
    };

    let (mut growth, mut needs_large_stack, mut beyond) = Default::default();
    if outcome.verdict() < Verdict::Lucky {
        if let Some(pass) = slowest {
            growth = tester.steep_growth(pass, &passes, &limits)?;
        }
        if let Some(pass) = full_size().next()
            && tester.has_time_for(pass.response.usage.time)
        {
            needs_large_stack = tester.runner.needs_large_stack(&pass.input)?;
        }
        beyond = tester.search_beyond()?;
    } else if let Outcome::Failed(failure) | Outcome::Accepted(_, failure) =
        &mut outcome
    {
        tester.add_printed(failure)?;
    }

    let responses = || passes.iter().map(|pass| &pass.response);
    Ok(Findings {
        target,
        alternatives: tester.alternatives,
        cases: cases.len(),
        passed: passes.len(),
        outcome,
        time: slowest.map(|pass| pass.response.usage.time),
        growth,
        megabytes: responses().map(|it| it.usage.megabytes).max().unwrap_or(0),
        needs_large_stack,
        beyond,
        is_chatty: responses().any(|it| it.is_chatty),
    })
}

impl Tester<'_> {
    /// Tries each kind of input beyond the limits, while there is time.
    fn search_beyond(
        &mut self,
    ) -> Result<Vec<(&'static str, Option<Failure>)>> {
        let problem = self.target.problem;
        let mut beyond = Vec::new();
        for (name, limits) in (problem.beyond)() {
            if !self.has_time_for(Duration::ZERO) {
                break;
            }
            let mut cases = problem.cases_within(&limits, self.effort);
            if self.spec.shape == Shape::Program {
                let step = cases.len().div_ceil(STARTS_BEYOND);
                cases = cases.into_iter().step_by(step).collect();
            }
            beyond.push((name, self.search(&cases, &limits, BUDGET)?.1));
        }
        Ok(beyond)
    }
}

#[cfg(test)]
mod tests;
