//! How a figure writes its numbers, formulas and sentences.

use crate::source::prose::{self, Form};
use regex::Regex;
use std::sync::LazyLock;

/// A letter on its own.
static VARIABLE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b[A-Za-z]\b").unwrap());

/// A number with a real minus sign.
pub fn number(value: impl Into<i64>) -> String {
    value.into().to_string().replace('-', "−")
}

/// A number that can follow an operator: in brackets if it is negative.
pub fn operand(value: impl Into<i64>) -> String {
    match value.into() {
        value @ ..0 => format!("({})", number(value)),
        value => number(value),
    }
}

/// Numbers as a list in a sentence.
pub fn list<T: Copy + Into<i64>>(values: &[T]) -> String {
    values.iter().map(|&value| number(value)).collect::<Vec<_>>().join(", ")
}

/// `formula` with each of its variables inside a `tag`.
pub fn italicised(formula: &str, tag: &str) -> String {
    VARIABLE.replace_all(formula, format!("<{tag}>$0</{tag}>")).into_owned()
}

/// The HTML for a panel's `words`, in which a claim shows only its own words.
pub fn html(words: &str, row: &[i32]) -> String {
    let mut html = words.to_owned();
    for statement in prose::statements(words, row).into_iter().rev() {
        let shown = match statement.form {
            Form::Formula(formula) => {
                format!("<span>{}</span>", italicised(&formula, "var"))
            }
            Form::Claim { words, .. } => words,
            _ => continue,
        };
        html.replace_range(statement.range, &shown);
    }
    // A formula keeps its punctuation on its line.
    html.replace("</span>.", ".</span>")
        .replace("</span>,", ",</span>")
        .replace('\n', " <br>")
}
