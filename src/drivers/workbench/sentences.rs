//! The wording of a self-checking program's verdicts.
//!
//! A verdict begins with a line such as `=== Wrong ===`. A blank line parts its
//! paragraphs, and a line that is indented is to be shown as it is. A link has
//! a line to itself, after the line that labels it.

use super::cases;
use crate::problems::Problem;
use crate::problems::record::mistake::{
    NO_MEMO, OVERFLOW, WASTEFUL, ZERO_MARKER,
};
use crate::problems::record::{AnswerForm, Input, Kind, Mistake};
use itertools::{Itertools, chain};

/// The texts that are the same for every problem. One that is only a part of a
/// verdict begins with the blank line that sets it apart.
const COMMON: [(&str, &str); 11] = [
    (
        "wrong",
        "=== Wrong ===\nWrong on $input$.\n\n    Your answer:  $yours$\n    \
         Right answer: $right$\n\nIt should be $meaning$.$hint$$printed$\
         $lesson$",
    ),
    ("crash", "=== Crashed ===\nCrashed on $input$.\n\n$error$$printed$"),
    (
        "unloaded",
        "=== Not checked ===\nYour code stopped before its function could be \
         called.\n\n$error$",
    ),
    (
        "unending",
        "=== Not checked ===\nYour code was still running before its function \
         had been called. Look for a loop outside the function.",
    ),
    ("printed", "\n\nOn this input, your code printed:\n\n$text$"),
    ("none", ""),
    (
        "nothing",
        "\n\nYour function must `return` its answer, on every path through \
         it. Printing the answer is not enough.",
    ),
    (
        "outgrown",
        "\n\nEvery shorter input was right, so look for something that a long \
         one outgrows: an array, a memo's key, a sum, or a number that stands \
         for infinity.",
    ),
    (
        "endless",
        "=== Never ends ===\nNo answer on $input$ within $seconds$ seconds.\n\n\
         So short an input needs no time at all. Look for a loop that never \
         ends.",
    ),
    (
        "bottomless",
        "=== Never ends ===\nThe recursion never ends on $input$.\n\nCheck that \
         it has a base case, and that every call comes nearer to it.$printed$",
    ),
    (
        "stack",
        "=== Too deep ===\nRight as far as $reached$. Then the stack ran out, \
         on $input$.\n\nThe stack's size is a limit of the runtime, so your \
         recursion may well be right. A table that is filled by loops needs \
         no stack.",
    ),
];

const TOO_SLOW: &str = "=== Too slow ===\nToo slow, though right as far as \
    $reached$.\n\nIt took over $seconds$ seconds on $input$.";

/// Every text that a harness looks up by its key.
pub fn all(problem: &Problem) -> Vec<(&'static str, String)> {
    let made = [
        ("slow", format!("{TOO_SLOW}\n\n{WASTEFUL}")),
        ("no-memo", format!("{TOO_SLOW}{}", mistake(&NO_MEMO))),
        ("zeros", format!("{TOO_SLOW}{}", mistake(&ZERO_MARKER))),
        ("overflow", overflow()),
        ("missing", missing(problem)),
    ];
    chain(COMMON.map(|(key, text)| (key, text.into())), made).collect()
}

fn link(label: &str, address: &str) -> String {
    format!("\n\n{label}:\n$book${address}")
}

/// A mistake's story, and where to read about it.
pub fn mistake(mistake: &Mistake) -> String {
    format!("\n\n{}{}", mistake.story, link("See the book", mistake.address))
}

/// A harness cannot be sure of an overflow, so this says only what is known.
fn overflow() -> String {
    let fact = "\n\nThe right answer does not fit in 32 bits. Check the type \
        of each sum, and any number that stands for infinity.";
    format!("{fact}{}", link("See the book", OVERFLOW.address))
}

fn missing(problem: &Problem) -> String {
    let names = super::languages::names(problem);
    let parameters = (problem.limits)().parameters;
    format!(
        "=== Not checked ===\nThere is no function called {} that takes just \
         {}.\n\nKeep the starter's name, parameters and types. If your \
         recursion needs more parameters, make it a second function.",
        names.iter().map(|name| format!("`{name}`")).join(" or "),
        parameters.iter().map(|it| format!("`{}`", it.name)).join(" and "),
    )
}

/// The verdict on a solution that gives `reading` on all `count` cases.
pub fn success(
    problem: &Problem,
    reading: &AnswerForm,
    count: usize,
) -> String {
    let (reach, limit) =
        (cases::longest(problem), (problem.limits)().largest());
    let all =
        format!("Right on all {count} cases, up to {}", size(problem, reach));
    let is_as_asked = reading == problem.asks_for;
    if let Some(luck) = problem.luck.filter(|_| is_as_asked) {
        return format!(
            "=== Unproved ===\n{all}, but that proves nothing. {}.{}\n\nFor a \
             real test, return the number that you compare, and check again. \
             It may be {}.",
            luck.why,
            mistake(luck.shortcut),
            problem.numbers.iter().map(|it| it.meaning).join(". Or it may be "),
        );
    }
    let mut verdict = format!("=== Right ===\n{all}.");
    if !is_as_asked {
        verdict += &format!(
            "\n\nYour function returns {}. To submit it, return {}.",
            reading.meaning, problem.asks_for.meaning
        );
    }
    if reach < limit {
        verdict += &format!(
            "\n\nThe problem itself goes up to {}, where a solution that \
             passes here may still be too slow. `cargo judge` tries that size.",
            size(problem, limit)
        );
    }
    verdict
}

/// What a wrong answer on `input` is followed by: the way to the right one, if
/// that is to be `explained`, and a link to a trace.
pub fn lesson(problem: &Problem, input: &Input, explained: bool) -> String {
    let mut lesson = String::new();
    if explained {
        let (label, explain) = problem.explain;
        let steps = textwrap::indent(&explain(input), "    ");
        lesson += &format!("\n\n{label}:\n\n{steps}");
    }
    if let Some(address) = problem.trace(input) {
        lesson += &link("Trace this row", &address);
    }
    lesson
}

/// The size of an input, in words.
pub fn size(problem: &Problem, size: usize) -> String {
    let (count, plural) = (with_commas(size), if size == 1 { "" } else { "s" });
    let first = &(problem.limits)().parameters[0];
    match first.kind {
        Kind::Number(_) => format!("{} = {count}", first.name),
        Kind::List { item, .. } => format!("{count} {item}{plural}"),
        Kind::Word(_) => format!("{count} letter{plural}"),
    }
}

fn with_commas(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
