//! What a pass means, and what the solution does beyond its limits.

use super::{page::Page, words};
use crate::engine::{Doubt, Failure, Fault, Findings, Outcome, Shape, Trigger};
use itertools::Itertools;
use std::time::Duration;
use stone_game::problems::record::SHORT;

/// LeetCode does not publish its limits. A time beyond this gets a warning.
const LONG: Duration = Duration::from_secs(5);

/// Says how much a pass means, and how long it took.
pub fn write(page: &mut Page, findings: &Findings, shape: Shape) {
    let problem = findings.target.problem;
    match (&findings.outcome, problem.luck) {
        (Outcome::Right(Some(comparison)), Some(luck)) => page.say(&format!(
            "{}, so the judge watched {}. Its numbers were always those of \
             perfect play.",
            luck.why,
            words::comparison(comparison)
        )),
        (Outcome::Unproven(doubt), Some(luck)) => {
            let shortcut = words::mistake(luck.shortcut);
            page.say(&format!("{}. {shortcut}", luck.why));
            page.say(doubt_in_words(*doubt));
        }
        _ => {}
    }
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
    if findings.is_chatty {
        page.say(
            "The program prints more than its answer. That was overlooked \
             here, but a real judge will reject it: send the rest to standard \
             error.",
        );
    }
    if findings.target.form != problem.asks_for && shape != Shape::Function {
        page.say(&format!(
            "Before you submit it, remember what {} asks for: {}.",
            problem.title, problem.asks_for.meaning
        ));
    }
}

fn doubt_in_words(doubt: Doubt) -> &'static str {
    match doubt {
        Doubt::Constant => {
            "Yours is `return true`, so there is nothing to test."
        }
        Doubt::Shortcut => {
            "Yours compares the sums of the parity argument, so it is sound."
        }
        Doubt::Opaque => {
            "If yours searches the game, the judge could not see which numbers \
             decide it. For a real test, have a function `margin` return \
             Alice's score minus Bob's, and judge that with `--game book`."
        }
    }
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

fn summary(findings: &Findings, failure: &Failure) -> String {
    let input = words::input(findings.target.problem, &failure.input, SHORT);
    let what = match &failure.fault {
        Fault::Wrong(given) => {
            let right = findings.target.answer(&failure.input);
            format!("gives {}, not {right},", words::answer(given))
        }
        Fault::Compared(_) => "compares wrong numbers".into(),
        Fault::Crash(_) => "crashes".into(),
        Fault::Slow(_) => "too slow".into(),
    };
    let when = match failure.trigger {
        Trigger::Alone => "",
        Trigger::Chance => ", but not every time",
        Trigger::After(_) | Trigger::AfterMany => {
            ", but only after other calls: something is left over from them"
        }
    };
    format!("{what} on {input}{when}")
}
