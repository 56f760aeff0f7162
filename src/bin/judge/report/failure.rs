//! The evidence against a solution, and all that is known of the cause.

use super::page::Page;
use super::words::{self, WHOLE};
use crate::engine::{Failure, Fault, Findings, Slowness, Trigger};
use crate::languages::Solution;
use itertools::{Itertools, chain};
use stone_game::problems::record::evidence::TINY;
use stone_game::problems::record::mistake::{
    LEFT_OVER, SHARED_LINES, WASTEFUL,
};
use stone_game::problems::record::{AnswerKind, Input, SHORT};

const UNSTEADY: &str = "Look for a variable that is read before it is set, or \
    an index that is out of bounds.";
const READS_INPUT: &str = "It reads input, which a method is not given. All \
    that it needs is in its arguments.";
const WAITS: &str = "It was not working, but waiting. Look for a sleep, or \
    for a read of input that it is not given.";
const ENDLESS: &str = "So short an input needs no time at all. Look for a \
    loop or a recursion that never ends.";
const OUTGROWN: &str = "No short input was found to fail, so look for \
    something that a long one outgrows: an array, a memo's key, a sum, the \
    stack, or a number that stands for infinity.";
const HOARDS: &str = "Look for a table with more dimensions or larger cells \
    than it needs, or for a loop or a recursion that adds to a list for ever.";

/// A failure, and what it is a failure of.
pub struct Evidence<'a> {
    pub solution: &'a Solution,
    pub findings: &'a Findings,
    pub failure: &'a Failure,
}

impl Evidence<'_> {
    /// Shows a wrong answer, a crash or a wait.
    pub fn show_fault(&self, page: &mut Page) {
        let target = self.findings.target;
        match &self.failure.fault {
            Fault::Wrong(given) => {
                let answers = [
                    ("Your answer", words::answer(given)),
                    ("Right answer", self.right_answers()),
                ];
                page.table(&chain(answers, self.best_play()).collect_vec());
                if given.kind() != Some(target.form.kind) {
                    page.say(wrong_type(target.form.kind));
                }
            }
            Fault::Crash(errors) => page.quote(errors),
            Fault::Slow(slowness) => {
                self.slowness(*slowness).iter().for_each(|it| page.say(it));
            }
            Fault::OutOfMemory => page.say(&match target
                .problem
                .stated_megabytes
            {
                Some(_) => format!("{} allows no more.", target.problem.title),
                None => "That is this judge's own limit.".into(),
            }),
        }
    }

    /// What was measured, unless the headline has said it.
    fn slowness(&self, slowness: Slowness) -> Option<String> {
        let (problem, input) =
            (self.findings.target.problem, &self.failure.input);
        let named = words::input(problem, input, SHORT);
        match slowness {
            Slowness::Working(limit) if !input.is_short() => Some(format!(
                "It took over {} seconds of the processor's time on {named}.",
                limit.as_secs()
            )),
            Slowness::Working(_) | Slowness::Waiting(_) => None,
        }
    }

    /// The right answer, for each problem that the solution may be for.
    fn right_answers(&self) -> String {
        let (target, input) = (self.findings.target, &self.failure.input);
        let mut lines = vec![target.answer(input).to_string()];
        for other in &self.findings.alternatives {
            // Another problem's answer is of interest only as it asks for it.
            if other.problem.id != target.problem.id {
                let title = other.problem.title;
                lines.push(format!("or {}, for {title}", other.answer(input)));
            }
        }
        lines.join("\n")
    }

    /// How to reach the right answer, and where to step through it.
    fn best_play(&self) -> Vec<(&'static str, String)> {
        let (problem, input) =
            (self.findings.target.problem, &self.failure.input);
        if !can_be_played(input) || self.failure.trigger != Trigger::Alone {
            return Vec::new();
        }
        let (label, explain) = problem.explain;
        let trace = problem.trace(input).map(|address| ("Trace it", address));
        chain([(label, explain(input))], trace).collect()
    }

    /// Shows what it printed, and the likeliest cause.
    pub fn show_cause(&self, page: &mut Page) {
        let Failure { printed, fault, .. } = self.failure;
        let is_the_answer = self.solution.function().is_none()
            && matches!(fault, Fault::Wrong(given) if printed.output.trim() == given.to_string());
        if !is_the_answer {
            page.excerpt("It printed", &printed.output);
        }
        // A crash's standard error has been shown.
        if !matches!(fault, Fault::Crash(_)) {
            page.excerpt("On standard error, it printed", &printed.errors);
        }
        if let Some(cause) = self.cause() {
            page.say(&cause);
        }
    }

    fn cause(&self) -> Option<String> {
        let Failure { input, fault, trigger, mistake, .. } = self.failure;
        if let Some(mistake) = mistake {
            return Some(words::mistake(mistake));
        }
        let hint = match (trigger, fault) {
            (Trigger::After(_) | Trigger::AfterMany, _) => {
                return Some(words::mistake(&LEFT_OVER));
            }
            (Trigger::Chance, _) => UNSTEADY,
            _ if self.solution.function_reads_input() => READS_INPUT,
            (_, Fault::OutOfMemory) => HOARDS,
            (_, Fault::Slow(Slowness::Waiting(_))) => WAITS,
            (_, Fault::Slow(_)) if input.size() <= TINY => ENDLESS,
            (_, Fault::Slow(_)) => WASTEFUL,
            _ if input.size() > WHOLE => OUTGROWN,
            (_, Fault::Crash(_)) => return None,
            _ => {
                let line = self.solution.shared_lines()?;
                let mistake = words::mistake(&SHARED_LINES);
                return Some(format!("Look at line {line}. {mistake}"));
            }
        };
        Some(hint.into())
    }
}

/// Whether every way to play `input` can be tried, and the best one followed.
fn can_be_played(input: &Input) -> bool {
    input.0[0].items().len() <= SHORT + 2 && input.size() <= WHOLE
}

fn wrong_type(wanted: AnswerKind) -> &'static str {
    match wanted {
        AnswerKind::Number => {
            "The answer must be a whole number. A function has to return one: \
             printing it will not do, nor will a comparison or an infinity."
        }
        AnswerKind::YesNo => {
            "The answer must be a boolean, not text or a number."
        }
        AnswerKind::Word => "The answer must be a string.",
    }
}
