//! What a pass means, and what the solution does beyond its limits.

use super::{page::Page, words};
use crate::engine::{Failure, Fault, Findings, Growth, Shape};
use itertools::Itertools;
use std::time::Duration;
use stone_game::problems::record::SHORT;

/// LeetCode does not publish its limits. A time beyond this gets a warning.
const LONG: Duration = Duration::from_secs(5);

/// Nor does it publish a limit on memory. More megabytes than this get a warning.
const MUCH: u32 = 256;

const CHATTY: &str = "The program prints more than its answer. That was \
    overlooked here, but a real judge will reject it: send the rest to standard \
    error.";
const DEEP: &str = "It needs a larger stack than its language gives by \
    default, and was given one. Most judges do the same, but run plainly it \
    may overflow. A loop and a table need no stack.";

/// Says how long a pass took, and how the solution fares beyond the limits.
pub fn write(page: &mut Page, findings: &Findings) {
    let problem = findings.target.problem;
    if let Some(time) = findings.time {
        let allowed = match problem.program_seconds {
            Some(seconds) => format!(
                " {} allows {seconds} s, on its own machines.",
                problem.title
            ),
            None if time > LONG => " A real judge may not wait so long.".into(),
            None => String::new(),
        };
        let time = words::time(time);
        page.say(&format!("The largest input took {time}.{allowed}"));
    }
    beyond(page, findings);
}

/// What may still go wrong when a solution that has passed is submitted.
pub fn warnings(findings: &Findings, shape: Shape) -> Vec<String> {
    let problem = findings.target.problem;
    let mut warnings = Vec::new();
    if findings.passed < findings.cases {
        warnings.push(format!(
            "It is so slow that the judge's time ran short, and {} inputs were \
             left untried.",
            words::number(findings.cases - findings.passed)
        ));
    }
    if let Some(Growth { scale, factor }) = findings.growth {
        warnings.push(format!(
            "Its time grows steeply: the largest input took {} times as long as \
             one {scale} times smaller. The book's solution takes {} time. Look \
             for a loop or a copy too many, or a map where an array would do.",
            words::number(factor as i64),
            problem.complexity
        ));
    }
    if findings.megabytes > MUCH {
        warnings.push(format!(
            "It needs a great deal of memory: about {} MB, of the {} allowed.",
            words::number(findings.megabytes.next_multiple_of(10)),
            words::number(problem.megabytes())
        ));
    }
    warnings.extend(findings.needs_large_stack.then(|| DEEP.into()));
    warnings.extend(findings.is_chatty.then(|| CHATTY.into()));
    if findings.target.form != problem.asks_for && shape != Shape::Function {
        warnings.push(format!(
            "Before you submit it, remember what {} asks for: {}.",
            problem.title, problem.asks_for.meaning
        ));
    }
    warnings
}

fn beyond(page: &mut Page, findings: &Findings) {
    if findings.beyond.is_empty() {
        return;
    }
    let failures = findings.beyond.iter().flat_map(|(_, failure)| failure);
    if failures.clone().next().is_none() {
        let kinds = findings.beyond.iter().map(|(kind, _)| kind).join(", ");
        page.say(&format!("It is right beyond the limits too: {kinds}."));
        return;
    }
    page.say("Beyond the limits, for information only:");
    let lines = findings.beyond.iter().map(|(kind, failure)| {
        let outcome = failure.as_ref().map(|it| summary(findings, it));
        (*kind, outcome.unwrap_or("right".into()))
    });
    page.table(&lines.collect_vec());
    let mistakes = failures.filter_map(|failure| failure.mistake);
    for mistake in mistakes.unique_by(|mistake| mistake.address) {
        page.say(&words::mistake(mistake));
    }
}

/// A failure beyond the limits, in a few words.
pub fn summary(findings: &Findings, failure: &Failure) -> String {
    let input = words::input(findings.target.problem, &failure.input, SHORT);
    let what = match &failure.fault {
        Fault::Wrong(given) => {
            let right = findings.target.answer(&failure.input);
            format!("gives {}, not {right},", words::answer(given))
        }
        Fault::OutOfMemory => "runs out of memory".into(),
        Fault::Crash(_) => "crashes".into(),
        Fault::Slow(_) => "too slow".into(),
    };
    format!("{what} on {input}{}", words::when(&failure.trigger))
}
