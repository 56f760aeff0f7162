//! Checks that a problem's printed example is one that its usual mistakes fail.

use crate::references;
use crate::source::prose::{Form, Statement};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use stone_game::problems::{self, example};

/// Fails if `statement` is an `example:` on which a mistake that the judge
/// knows would give the right answer.
pub fn check(statement: &Statement) -> Result<()> {
    let Statement { form, arguments, .. } = statement;
    let Form::Claim { of, .. } = form else { return Ok(()) };
    let Some(problem) = of.strip_prefix("example:") else { return Ok(()) };

    let list = format!("[{arguments}]");
    let record = problems::by_id(problem)
        .with_context(|| format!("there is no problem `{problem}`"))?;
    let example::Example { answer, mistakes } = example::of(record, &list)?;
    let answer = json!(answer);
    let right = as_submitted(problem, references::answer(problem, arguments)?);
    ensure!(
        answer == right,
        "on `{arguments}`, the judge wants {answer}, but the answer is {right}"
    );
    for mistake in mistakes {
        ensure!(
            json!(mistake.answer) != right,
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
