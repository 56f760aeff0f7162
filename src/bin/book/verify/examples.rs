//! Checks that a problem's printed example is one that its usual mistakes fail.

use crate::source::prose::{Form, Statement};
use anyhow::{Context, Result, ensure};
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
    for mistake in mistakes {
        ensure!(
            mistake.answer != answer,
            "`{arguments}` is too easy an example, since this mistake gives \
             {answer} too: {}",
            mistake.story
        );
    }
    Ok(())
}
