//! A verdict in one sentence.

use super::words::{self, WHOLE};
use crate::engine::{Failure, Fault, Findings, Outcome, Trigger};
use stone_game::problems::Problem;

/// What was found, in one sentence.
pub fn of(findings: &Findings) -> String {
    let problem = findings.target.problem;
    let all = format!(
        "all {} {}",
        words::number(findings.cases),
        words::inputs(problem)
    );
    match &findings.outcome {
        Outcome::Right(_) => {
            let largest = words::size(problem, (problem.limits)().largest());
            format!("Right on {all}, up to {largest}.")
        }
        Outcome::Unproven(_) => {
            format!("Unproven: it passes {all}, but that proves nothing.")
        }
        Outcome::Lucky(..) => format!(
            "Lucky: it passes {all}, but it does not find the best play."
        ),
        Outcome::Failed(failure) => of_a_failure(problem, failure),
    }
}

fn of_a_failure(problem: &Problem, failure: &Failure) -> String {
    let input = words::input(problem, &failure.input, WHOLE);
    let failed = match failure.fault {
        Fault::Wrong(_) | Fault::Compared(_) => "Wrong",
        Fault::Crash(_) => "Crashed",
        Fault::Slow(_) => "Too slow",
    };
    match (&failure.trigger, &failure.fault) {
        (Trigger::Alone, Fault::Slow(lateness))
            if lateness.was_idle || failure.input.is_short() =>
        {
            let seconds = lateness.limit.as_secs();
            format!("No answer on {input} within {seconds} seconds.")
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
