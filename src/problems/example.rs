//! What a problem's record says of one input. The book asks, to check that
//! each of its printed examples tells the right answer from the mistakes.

use crate::problems::Problem;
use crate::problems::record::{Answer, Input};
use anyhow::{Context, Result, ensure};

/// The right answer to an input, and the answer of each known mistake.
pub struct Example {
    /// The right answer.
    pub answer: Answer,
    /// What each mistake gives.
    pub mistakes: Vec<MistakenAnswer>,
}

/// What one mistake gives.
pub struct MistakenAnswer {
    /// The mistake, in words.
    pub story: &'static str,
    /// Its answer.
    pub answer: Answer,
}

/// The largest input on which every mistake can be played out.
const LARGEST: usize = 16;

/// The example whose `arguments` are written as a list in JSON.
pub fn of(problem: &Problem, arguments: &str) -> Result<Example> {
    let input: Input = serde_json::from_str(arguments)
        .with_context(|| format!("{arguments} is not a list of arguments"))?;
    let is_admitted = (problem.limits)().admit(&input);
    ensure!(is_admitted, "{input} is not an input of {}", problem.title);
    let length = input.0[0].items().len();
    ensure!(length <= LARGEST, "an example may have only {LARGEST} items");
    let mistakes = problem.mistakes.iter().map(|(mistake, value)| {
        let answer = (problem.asks_for.express)(&input, value(&input));
        MistakenAnswer { story: mistake.story, answer }
    });
    let mistakes = mistakes.collect();
    Ok(Example { answer: problem.answer(problem.asks_for, &input), mistakes })
}
