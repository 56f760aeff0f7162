//! The verdict on a solution that passes, and what it does beyond its limits.

use super::{page::Page, words};
use crate::games::{answer::Reading, rows::SHORT};
use crate::languages::Solution;
use crate::trial::{Failure, Fault, Findings, Occasion};
use console::Style;
use itertools::Itertools;

/// Says that it passed, and how much that means.
pub fn write(page: &mut Page, solution: &Solution, findings: &Findings) {
    let proves_nothing = findings.reading == Reading::Wins;
    let rows = findings.rows;
    if proves_nothing {
        page.headline(
            Style::new().yellow(),
            &format!("Right on all {rows} rows, but that proves nothing."),
        );
        page.say(
            "Alice wins every row that 877 allows, so `return true` passes \
             too. She can lose on an odd count, and tie on an even total.",
        );
    } else {
        let longest = words::piles(*findings.game.limits().count.end());
        page.headline(
            Style::new().green(),
            &format!("Right on all {rows} rows, up to {longest}."),
        );
    }
    beyond(page, findings);
    if proves_nothing {
        let retype = solution.language().and_then(|language| language.retype);
        page.say(
            "For a real test, return the number that you compare, whether it \
             is the margin or Alice's score, and judge it again. For example:",
        );
        let edits =
            retype.into_iter().chain([("dp[0][n-1] > 0", "dp[0][n-1]")]);
        let mut edits =
            edits.map(|(from, to)| format!("{from:14}  becomes  {to}"));
        page.quote(&edits.join("\n"));
    }
}

fn beyond(page: &mut Page, findings: &Findings) {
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

fn summary(findings: &Findings, failure: &Failure) -> String {
    let row = words::row(&failure.row, SHORT);
    let what = match &failure.fault {
        Fault::Wrong(said) => {
            let margin = findings.game.rules().margin(&failure.row);
            let right = findings.reading.express(&failure.row, margin);
            format!(
                "gives {}, not {right},",
                words::answer(findings.reading, said)
            )
        }
        Fault::Crash(_) => "crashes".into(),
        Fault::Slow(_) => "too slow".into(),
    };
    let when = match failure.occasion {
        Occasion::Always => "",
        Occasion::Once => ", but not every time",
        Occasion::After(_) | Occasion::AfterMany => {
            ", but only after other calls: something is left over from them"
        }
    };
    format!("{what} on {row}{when}")
}
