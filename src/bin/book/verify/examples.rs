//! Checks that a problem's printed example is one that its usual mistakes fail.

use crate::references;
use crate::source::prose::{Form, Statement};
use crate::tools::Tools;
use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};

/// What the judge says of one input.
#[derive(Deserialize)]
struct Example {
    answer: Value,
    mistakes: Vec<Mistake>,
}

#[derive(Deserialize)]
struct Mistake {
    story: String,
    answer: Value,
}

/// Fails if `statement` is an `example:` on which a mistake that the judge
/// knows would give the right answer.
pub fn check(statement: &Statement, tools: &Tools) -> Result<()> {
    let Statement { form, arguments, .. } = statement;
    let Form::Claim { of, .. } = form else { return Ok(()) };
    let Some(problem) = of.strip_prefix("example:") else { return Ok(()) };

    let list = format!("[{arguments}]");
    let reply = tools.ask_judge(&["--game", problem, "--explain", &list])?;
    let Example { answer, mistakes } = serde_json::from_str(&reply)?;
    let right = as_submitted(problem, references::answer(problem, arguments)?);
    ensure!(
        answer == right,
        "on `{arguments}`, the judge wants {answer}, but the answer is {right}"
    );
    for mistake in mistakes {
        ensure!(
            mistake.answer != right,
            "`{arguments}` is too easy an example, since this mistake gives \
             {right} too: {}",
            mistake.story
        );
    }
    Ok(())
}

/// A reference's answer, in the form that `problem` asks for.
fn as_submitted(problem: &str, answer: i64) -> Value {
    match (problem, answer) {
        ("iv", _) => json!(answer > 0),
        ("iii", ..0) => json!("Bob"),
        ("iii", 0) => json!("Tie"),
        ("iii", _) => json!("Alice"),
        _ => json!(answer),
    }
}
