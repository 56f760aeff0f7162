//! The code that a reader begins with.

use crate::problems::Problem;
use crate::problems::record::{AnswerKind, Kind, Parameter};
use itertools::Itertools;

/// How a language spells a function, on LeetCode and in the book.
pub struct Starters {
    pub leetcode: Spelling,
    pub book: Spelling,
}

/// One way to spell a function.
pub struct Spelling {
    /// The whole starter, with blanks such as `$name$`.
    pub template: &'static str,
    /// Whether its names are in snake case.
    pub snake_case: bool,
    /// A parameter that is a number, a list and a word.
    pub parameters: [&'static str; 3],
    /// The type of an answer that is a number, a boolean and a word.
    pub answers: [&'static str; 3],
}

impl Starters {
    pub fn of(&self, problem: &Problem) -> String {
        // LeetCode gives a method two names: the usual one, and Rust's.
        let is_on_leetcode = problem.methods.len() > 1;
        if is_on_leetcode { &self.leetcode } else { &self.book }.fill(problem)
    }
}

impl Spelling {
    fn fill(&self, problem: &Problem) -> String {
        let methods = problem.methods;
        let name =
            if self.snake_case { methods.last() } else { methods.first() };
        let parameters = (problem.limits)().parameters;
        let mut parameters = parameters.iter().map(|it| self.parameter(it));
        let [number, yes_no, word] = self.answers;
        let answer = match problem.asks_for.kind {
            AnswerKind::Number => number,
            AnswerKind::YesNo => yes_no,
            AnswerKind::Word => word,
        };
        self.template
            .replace("$name$", name.unwrap_or(&problem.function))
            .replace("$parameters$", &parameters.join(", "))
            .replace("$answer$", answer)
            .replace("$meaning$", problem.asks_for.meaning)
    }

    fn parameter(&self, parameter: &Parameter) -> String {
        let [number, list, word] = self.parameters;
        let template = match parameter.kind {
            Kind::Number(_) => number,
            Kind::List { .. } => list,
            Kind::Word(_) => word,
        };
        let letters = parameter.name.chars().map(|letter| {
            match self.snake_case && letter.is_ascii_uppercase() {
                true => format!("_{}", letter.to_ascii_lowercase()),
                false => letter.to_string(),
            }
        });
        template.replace("$name$", &String::from_iter(letters))
    }
}
