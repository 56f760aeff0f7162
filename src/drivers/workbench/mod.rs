//! What the book's workbenches need to know of a problem.
//!
//! A self-checking program is the reader's code, a harness and a list of
//! strings. The strings hold all that is particular to the problem, and all
//! the wording, so that the five harnesses give one verdict. The first string
//! is the book's address. Each of the others is fields, parted by `|`:
//!
//! | First field | The others | See |
//! |---|---|---|
//! | `say` | key, text | [`sentences`] |
//! | `column` | reading, meaning, key of its text | [`columns`] |
//! | `case` | arguments, shown, seconds, reached, slow, deep, hint, lesson, answers | [`cases`] |
//!
//! In a text, `$name$` is a blank for the harness to fill.
//!
//! A harness calls the reader's function on each case in turn, and counts each
//! column's *streak*: how many answers in a row it has matched, from the
//! first. It stops when no column can match the next answer. The longest
//! streak then tells what the answers stand for, and which mistake was made.

mod cases;
mod columns;
mod languages;
mod sentences;

use crate::problems::Problem;
use itertools::{Itertools, chain};
use serde::Serialize;

/// A problem's self-checking programs, in parts.
#[derive(Serialize)]
struct Export {
    /// The version of this layout.
    format: u32,
    id: &'static str,
    title: &'static str,
    /// How many cases there are.
    count: usize,
    /// The size of the largest, in words.
    reach: String,
    /// Every string after the book's address, as literals that all five
    /// languages read alike.
    cases: String,
    languages: Vec<languages::Parts>,
}

/// The workbench's data for `problem`.
pub fn export(problem: &Problem) -> impl Serialize {
    let inputs = cases::choose(problem);
    let columns = columns::of(problem, &inputs);
    let says = sentences::all(problem).into_iter();
    let lines = chain!(
        says.map(|(key, text)| format!("say|{key}|{text}")),
        columns::lines(&columns),
        (0..inputs.len()).map(|at| cases::line(problem, &inputs, at, &columns)),
    );
    let literals =
        lines.map(|line| serde_json::Value::String(line).to_string());
    Export {
        format: 1,
        id: problem.id,
        title: problem.title,
        count: inputs.len(),
        reach: sentences::size(problem, cases::longest(problem)),
        cases: format!(",\n{},\n", literals.format(",\n")),
        languages: languages::parts(problem),
    }
}

#[cfg(test)]
mod tests;
