//! What was found of a solution whose right answers prove nothing.

use super::failure::Evidence;
use super::page::Page;
use super::words::{self, WHOLE};
use crate::engine::{Basis, Comparison, Fault};
use stone_game::problems::record::Luck;

const UNSEEN: &str = "It may only be leaning on what the problem promises, \
    but the judge could not see which numbers decide its answer. For a real \
    test, have a function `margin` return Alice's score minus Bob's, and judge \
    that with `--game book`.";

/// Shows the open case that it failed, and what its answers are based on.
pub fn write(page: &mut Page, luck: &Luck, basis: &Basis, evidence: &Evidence) {
    let Evidence { findings, failure, .. } = evidence;
    let failed = match failure.fault {
        Fault::Wrong(_) => "names the wrong winner",
        Fault::Slow(_) => "is too slow",
        Fault::Crash(_) | Fault::OutOfMemory => "crashes",
    };
    let problem = findings.target.problem;
    page.say(&format!(
        "{}, so the judge also tried rows that either may win. Yours {failed} on \
         {}{}.",
        luck.why,
        words::input(problem, &failure.input, WHOLE),
        words::when(&failure.trigger)
    ));
    if let Basis::WrongTest(_) | Basis::WrongNumbers(..) | Basis::Unseen = basis
    {
        evidence.show_fault(page);
    }
    let shortcut = words::mistake(luck.shortcut);
    match basis {
        Basis::Sound(comparison) => page.say(&format!(
            "But that row is beyond the limits. Within them, {}, compares the \
             numbers of perfect play, and turns just where the winner changes.",
            words::comparison(comparison)
        )),
        Basis::Constant => page.say(&format!(
            "Yours is `return true`, so there is nothing to test. {shortcut}"
        )),
        Basis::Shortcut => page.say(&format!(
            "Yours compares the sums of the parity argument. {shortcut}"
        )),
        Basis::Unseen => {
            page.say(UNSEEN);
            evidence.show_cause(page);
        }
        Basis::WrongTest(comparison) => page.say(&wrong_test(comparison)),
        Basis::WrongNumbers(comparison, input, sides) => {
            page.say(&format!(
                "Within the limits too, {}, does not compare the numbers of \
                 perfect play. On {}:",
                words::comparison(comparison),
                words::input(problem, input, WHOLE)
            ));
            let perfect = (luck.perfect)(input, (problem.solve)(input));
            page.table(&[
                compared(comparison, *sides),
                ("Perfect play", perfect),
            ]);
            evidence.show_cause(page);
        }
    }
}

fn wrong_test(comparison: &Comparison) -> String {
    let place = words::comparison(comparison);
    match comparison.operator {
        Some(_) => format!(
            "The numbers in {place}, are those of perfect play, but the answer \
             does not turn where the winner changes. It must be true if Alice \
             is one stone ahead of Bob, and false if she is one behind."
        ),
        None => format!(
            "The number {place}, is that of perfect play, but it is taken as \
             a boolean, and a loss is as true as a win. Compare it, or have \
             the number itself judged, with `--game book`."
        ),
    }
}

fn compared(
    comparison: &Comparison,
    [left, right]: [f64; 2],
) -> (&str, String) {
    match &comparison.operator {
        Some(operator) => ("You compare", format!("{left} {operator} {right}")),
        None => ("Your number", left.to_string()),
    }
}
