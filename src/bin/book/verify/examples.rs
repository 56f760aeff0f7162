//! Checks that a problem's printed example is one that its usual mistakes fail.

use crate::source::prose::{Form, Statement};
use anyhow::{Context, Result, ensure};
use stone_game::problems;

/// The most items with which every mistake can be played out.
const LARGEST: usize = 16;

/// Fails if `statement` is an `example:` on which a mistake that the judge
/// knows would give the right answer.
pub fn check(statement: &Statement) -> Result<()> {
    let Statement { form, arguments, .. } = statement;
    let Form::Claim { of, .. } = form else { return Ok(()) };
    let Some(id) = of.strip_prefix("example:") else { return Ok(()) };

    let problem = problems::by_id(id)
        .with_context(|| format!("there is no problem `{id}`"))?;
    let is_admitted = (problem.limits)().admit(arguments);
    ensure!(is_admitted, "{arguments} is not an input of {}", problem.title);
    let length = arguments.0[0].items().len();
    ensure!(length <= LARGEST, "an example may have only {LARGEST} items");

    let answer = problem.answer(problem.asks_for, arguments);
    for (mistake, value) in problem.mistakes {
        ensure!(
            (problem.asks_for.express)(arguments, value(arguments)) != answer,
            "`{arguments}` is too easy an example, since this mistake gives \
             {answer} too: {}",
            mistake.story
        );
    }
    Ok(())
}
