//! A verdict in one sentence.

use super::words::{self, WHOLE};
use crate::engine::{
    Failure, Fault, Findings, Outcome, Slowness, Trigger, Verdict,
};
use std::time::Duration;
use stone_game::problems::Problem;

/// What was found, in one sentence.
pub fn of(findings: &Findings) -> String {
    let problem = findings.target.problem;
    let (cases, inputs) =
        (words::number(findings.cases), words::inputs(problem));
    let all = match findings.cases - findings.passed {
        0 => format!("all {cases} {inputs}"),
        _ => format!(
            "{} of the {cases} {inputs}",
            words::number(findings.passed)
        ),
    };
    match (&findings.outcome, findings.outcome.verdict()) {
        (Outcome::Failed(failure), _) => of_a_failure(problem, failure),
        (_, Verdict::Unproven) => {
            format!("Unproven: it passes {all}, but that proves nothing.")
        }
        (_, Verdict::Lucky) => format!(
            "Lucky: it passes {all}, but does not decide as perfect play does."
        ),
        _ => {
            let largest = words::size(problem, (problem.limits)().largest());
            format!("Right on {all}, up to {largest}.")
        }
    }
}

fn of_a_failure(problem: &Problem, failure: &Failure) -> String {
    let input = words::input(problem, &failure.input, WHOLE);
    let failed = match failure.fault {
        Fault::Wrong(_) => "Wrong",
        Fault::Crash(_) => "Crashed",
        Fault::Slow(_) => "Too slow",
        Fault::OutOfMemory => {
            return format!(
                "Over {} MB of memory on {input}.",
                words::number(problem.megabytes())
            );
        }
    };
    let no_answer = |limit: &Duration| {
        format!("No answer on {input} within {} seconds.", limit.as_secs())
    };
    match (&failure.trigger, &failure.fault) {
        (_, Fault::Slow(Slowness::Waiting(limit))) => no_answer(limit),
        (_, Fault::Slow(Slowness::Working(limit)))
            if failure.input.is_short() =>
        {
            no_answer(limit)
        }
        (Trigger::Alone, Fault::Slow(_)) => format!(
            "Too slow, though right on all that it finished, up to {}.",
            words::size(problem, failure.reached)
        ),
        (Trigger::Alone, _) => format!("{failed} on {input}."),
        (Trigger::After(earlier), _) => format!(
            "{failed} after an earlier call: {input} is right alone, but not \
             after {}.",
            words::input(problem, earlier, WHOLE)
        ),
        (Trigger::AfterMany, _) => format!(
            "{failed} after earlier calls: {input} is right alone, but not \
             after the {} before it.",
            words::inputs(problem)
        ),
        (Trigger::Chance, _) => {
            format!("{failed} once on {input}, but right when asked again.")
        }
    }
}
