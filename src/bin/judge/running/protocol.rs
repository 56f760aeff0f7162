//! How an input is written for a solution, and how its answer is read.
//!
//! [`stone_game::drivers`] describes a driver's inputs and reports. For the
//! judge, `ready` has no name after it. When the reader's printing is wanted,
//! `ready` also goes to standard output, to mark where the call's output starts.

use crate::engine::{Comparison, Seen};
use itertools::Itertools;
use std::collections::HashMap;
use stone_game::problems::record::{Answer, Argument, Input};

pub use stone_game::drivers::REPORT;

/// The report that the function can be called.
pub const READY: &str = "ready";
/// What starts a line of an error that says the runtime's own limit was met.
pub const LIMIT: &str = "@judge-limit ";

/// `input` as a line for a driver. A list is one run of one long pattern, which
/// is far quicker to read than a run for each item.
pub fn call(input: &Input) -> String {
    let mut arguments = input.0.iter().map(|argument| match argument {
        Argument::List(list) => {
            format!("[{}*{}]", list.iter().format(";"), list.len())
        }
        _ => argument.to_string(),
    });
    format!("{}\n", arguments.join("\t"))
}

/// `input` as a whole program reads it: a list has its length before it.
pub fn program_input(input: &Input) -> String {
    let lines = input.0.iter().map(|argument| match argument {
        Argument::Number(number) => format!("{number}\n"),
        Argument::Word(word) => format!("{word}\n"),
        Argument::List(list) => {
            format!("{}\n{}\n", list.len(), list.iter().join(" "))
        }
    });
    lines.collect()
}

/// The answer in a driver's report, and what it saw of each comparison.
pub fn reported(
    report: &str,
    comparisons: &[Comparison],
) -> (Answer, Vec<Option<Seen>>) {
    let (slots, answer) = report.split_once('=').unwrap_or(("", report));
    let slot = |text: &str| -> Option<(usize, (u64, f64))> {
        let (slot, count, last) = text.split(':').collect_tuple()?;
        Some((slot.parse().ok()?, (count.parse().ok()?, last.parse().ok()?)))
    };
    let slots: HashMap<_, _> = slots.split(' ').filter_map(slot).collect();
    let seen = comparisons.iter().enumerate().map(|(index, comparison)| {
        let &(count, left) = slots.get(&(2 * index))?;
        let right = match comparison.operator {
            Some(_) => slots.get(&(2 * index + 1))?.1,
            None => 0.0,
        };
        Some(Seen { count, sides: [left, right] })
    });
    (returned(answer), seen.collect())
}

/// A value that a function returned.
fn returned(text: &str) -> Answer {
    match text.strip_prefix('"').and_then(|it| it.strip_suffix('"')) {
        Some(word) => Answer::Word(word.into()),
        None => literal(text),
    }
}

/// A whole program's answer, and whether it printed more. Among debug prints,
/// the answer is the last number on a line of its own, or else the last word.
pub fn printed(output: &str) -> (Answer, bool) {
    let words = output.split_whitespace().collect_vec();
    let alone =
        output.lines().map(str::trim).rfind(|it| it.parse::<i64>().is_ok());
    let answer = match literal(alone.or(words.last().copied()).unwrap_or("")) {
        Answer::Other(word) if word.starts_with(char::is_alphabetic) => {
            Answer::Word(word)
        }
        answer => answer,
    };
    (answer, words.len() > 1)
}

fn literal(text: &str) -> Answer {
    match text {
        "true" | "True" => Answer::YesNo(true),
        "false" | "False" => Answer::YesNo(false),
        _ => text.parse().map_or(Answer::Other(text.into()), Answer::Number),
    }
}
