//! The verdict on a solution that fails within its judge's limits.

use super::{page::Page, words};
use crate::games::rows::SHORT;
use crate::trial::{Failure, Fault, Findings, Occasion};
use console::Style;

/// The longest row that is printed whole.
const WHOLE: usize = 66;
/// The longest row on which a perfect game is shown.
const PLAYED: usize = 12;

/// Says what failed, and all that is known of why.
pub fn write(page: &mut Page, findings: &Findings, failure: &Failure) {
    let row = words::row(&failure.row, WHOLE);
    let red = Style::new().red();
    let failed = match failure.fault {
        Fault::Wrong(_) => "Wrong",
        Fault::Crash(_) => "Crashed",
        Fault::Slow(_) => "Too slow",
    };
    let leak = "Something is left over from one call to the next. LeetCode \
        makes all its calls in one process, so clear any global, static or \
        default-argument memo at the start of each.";
    let (headline, cause) = match (&failure.occasion, &failure.fault) {
        (Occasion::Always, Fault::Slow(limit)) => {
            slow(page, failure, limit.as_secs());
            return;
        }
        (Occasion::Always, _) => {
            (format!("{failed} on {row}."), failure.mistake.map(words::mistake))
        }
        (Occasion::After(earlier), _) => (
            format!(
                "{failed} after an earlier call: {row} is right alone, but \
                 not after {}.",
                words::row(earlier, WHOLE)
            ),
            Some(leak.into()),
        ),
        (Occasion::AfterMany, _) => (
            format!(
                "{failed} after earlier calls: {row} is right alone, but not \
                 after the rows before it."
            ),
            Some(leak.into()),
        ),
        (Occasion::Once, _) => (
            format!("{failed} once on {row}, but right when asked again."),
            Some(
                "Look for a variable that is read before it is set, or an \
                 index that is out of bounds."
                    .into(),
            ),
        ),
    };
    page.headline(red, &headline);
    match &failure.fault {
        Fault::Wrong(said) => compare(page, findings, failure, said),
        Fault::Crash(errors) => page.quote(errors),
        Fault::Slow(_) => {}
    }
    if let Some(cause) = cause {
        page.say(&cause);
    } else if failure.row.len() > WHOLE {
        page.say(
            "No short row was found to fail, so look for something that a \
             long one outgrows: an array, a memo's key, a sum, the stack, or \
             a number that stands for infinity.",
        );
    }
}

fn compare(
    page: &mut Page,
    findings: &Findings,
    failure: &Failure,
    said: &str,
) {
    let (row, rules) = (&failure.row, findings.game.rules());
    let mut lines = vec![
        ("Your answer", words::answer(findings.reading, said)),
        ("Right answer", findings.reading.express(row, rules.margin(row))),
    ];
    if row.len() <= PLAYED && matches!(failure.occasion, Occasion::Always) {
        lines.push(("Perfect game", words::perfect_game(rules, row)));
    }
    page.table(&lines);
    if findings.reading.is_number() && findings.reading.parse(said).is_none() {
        page.say(
            "The answer must be a whole number. A function has to return it, \
             not print it or compare it with 0.",
        );
    }
}

fn slow(page: &mut Page, failure: &Failure, seconds: u64) {
    let row = words::row(&failure.row, SHORT);
    let hint = if failure.row.len() <= SHORT {
        let headline = format!("No answer on {row} within {seconds} seconds.");
        page.headline(Style::new().red(), &headline);
        "So short a row needs no time at all. Look for a loop or a recursion \
         that never ends."
    } else {
        let headline = format!(
            "Too slow, though right on every row that it finished, up to {}.",
            words::piles(failure.reached)
        );
        page.headline(Style::new().yellow(), &headline);
        page.say(&format!("It took over {seconds} seconds on {row}."));
        "Check that each state is solved only once, and that solving it does \
         not copy or sum the row. Printing takes time too."
    };
    page.say(&failure.mistake.map_or(hint.into(), words::mistake));
}
