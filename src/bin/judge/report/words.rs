//! The phrases that verdicts share.

use super::page::clipped;
use crate::engine::{Comparison, Trigger};
use itertools::Itertools;
use std::{fmt::Display, ops::RangeInclusive, time::Duration};
use stone_game::problems::Problem;
use stone_game::problems::record::{Answer, Argument, Input, Kind, Mistake};

/// The longest list or word that is printed whole.
pub const WHOLE: usize = 66;

/// A limit, with commas between its thousands.
pub fn number(number: impl TryInto<i64>) -> String {
    let number = number.try_into().unwrap_or(i64::MAX);
    let sign = if number < 0 { "-" } else { "" };
    format!("{sign}{}", indicatif::HumanCount(number.unsigned_abs()))
}

/// The size of one of `problem`'s inputs, such as "4 piles" or "n = 200".
pub fn size(problem: &Problem, size: usize) -> String {
    let first = &(problem.limits)().parameters[0];
    let plural = if size == 1 { "" } else { "s" };
    match first.kind {
        Kind::Number(_) => format!("{} = {}", first.name, number(size)),
        Kind::List { item, .. } => format!("{} {item}{plural}", number(size)),
        Kind::Word(_) => format!("{} letter{plural}", number(size)),
    }
}

/// What `problem`'s inputs are called.
pub fn inputs(problem: &Problem) -> &'static str {
    match (problem.limits)().parameters[0].kind {
        Kind::List { item: "pile", .. } => "rows",
        _ => "inputs",
    }
}

/// An input: all of it, unless it has more than `most` items.
pub fn input(problem: &Problem, input: &Input, most: usize) -> String {
    let (parameters, size) =
        ((problem.limits)().parameters, size(problem, input.size()));
    let is_whole = input.size() <= most;
    let arguments = parameters.iter().zip(&input.0);
    let mut arguments = arguments.map(|(parameter, argument)| match argument {
        Argument::Number(n) => format!("{} = {n}", parameter.name),
        _ if is_whole => argument.to_string(),
        Argument::List(list) => {
            format!("the {size} [{}, ...]", list[..4].iter().join(", "))
        }
        Argument::Word(word) => format!("the {size} \"{}...\"", &word[..8]),
    });
    arguments.join(" with ")
}

/// `problem`'s limits.
pub fn limits(problem: &Problem) -> String {
    fn span<T: TryInto<i64> + Copy>(range: &RangeInclusive<T>) -> String {
        format!("{} to {}", number(*range.start()), number(*range.end()))
    }
    let limits = (problem.limits)();
    let parameters = limits.parameters.iter().map(|it| match &it.kind {
        Kind::Number(range) => format!("{} from {}", it.name, span(range)),
        Kind::Word(length) => format!("{} letters", span(length)),
        Kind::List { item, count, values } => {
            format!("{} {item}s of {}", span(count), span(values))
        }
    });
    let promises = limits.promises.iter().map(|promise| promise.0.to_owned());
    parameters.chain(promises).join(", ")
}

/// An answer, kept short.
pub fn answer(answer: &Answer) -> String {
    clipped(&answer.to_string().replace(char::is_control, " "), 40)
}

/// A comparison, and where it is.
pub fn comparison(Comparison { text, line, .. }: &Comparison) -> String {
    format!("`{}`, on line {line}", clipped(text, 50))
}

/// What a failure needs besides its input, to follow the input in a sentence.
pub fn when(trigger: &Trigger) -> &'static str {
    match trigger {
        Trigger::Alone => "",
        Trigger::Chance => ", but not every time",
        Trigger::After(_) | Trigger::AfterMany => {
            ", but only after other calls: something is left over from them"
        }
    }
}

/// A mistake, and where to read about it.
pub fn mistake(Mistake { story, address }: &Mistake) -> String {
    format!("{story}\nIn the book: {address}")
}

/// A time, no more exactly than it can be measured.
pub fn time(time: Duration) -> String {
    match time.as_secs_f64() {
        ..0.1 => "under 0.1 s".into(),
        seconds => format!("{seconds:.1} s"),
    }
}

/// Several things, with "or" before the last.
pub fn either(things: impl IntoIterator<Item = impl Display>) -> String {
    match &things.into_iter().collect_vec()[..] {
        [most @ .., last] if !most.is_empty() => {
            format!("{} or {last}", most.iter().join(", "))
        }
        few => few.iter().join(""),
    }
}
