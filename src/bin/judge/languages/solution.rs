//! What is to be judged: where its code is, and what to run in it.

use super::entry::{self, Entry};
use super::{Function, Language, Source, decision, text};
use crate::engine::{Shape, Spec};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::{ffi::OsString, path::Path, time::Duration};
use stone_game::problems::{DEFAULT, PROBLEMS, Problem};

/// The seconds allowed to a command, whose language is not known.
const COMMAND_SECONDS: u64 = 4;

/// A solution.
#[derive(Clone)]
pub struct Solution {
    /// Its name in a verdict.
    pub name: String,
    /// Where its code is.
    pub origin: Origin,
    entry: Entry,
    /// Whether its file is known to read input, by its text or by a run.
    reads_input: bool,
}

/// Where a solution's code is.
#[derive(Clone)]
pub enum Origin {
    /// In a file, which the judge builds.
    File(Source),
    /// Behind a command.
    Command(Vec<OsString>),
}

impl Solution {
    /// The whole program that `words` start.
    pub fn command(
        words: &[OsString],
        chosen: Option<&'static Problem>,
    ) -> Solution {
        let name = words.iter().map(|word| word.to_string_lossy()).join(" ");
        let (origin, entry) =
            (Origin::Command(words.into()), Entry::program(chosen));
        Solution { name, origin, entry, reads_input: true }
    }

    /// The solution in a file, to the `chosen` problem if there is one.
    pub fn read(
        path: &Path,
        chosen: Option<&'static Problem>,
    ) -> Result<Solution> {
        let name = path.file_name().unwrap_or_default().display().to_string();
        Solution::of(name, text::read(path)?, chosen)
    }

    /// The solution in `source`.
    pub fn of(
        name: String,
        source: Source,
        chosen: Option<&'static Problem>,
    ) -> Result<Solution> {
        let entry = entry::find(&source, chosen)?;
        let entry =
            entry.ok_or_else(|| anyhow!(nothing_to_judge(&source, chosen)))?;
        let reads_input = source.has("input");
        Ok(Solution { name, origin: Origin::File(source), entry, reads_input })
    }

    /// The same, in a copy that records its comparisons and negates one.
    pub fn watched(&self, negated: usize) -> Option<Solution> {
        let source = self.source()?;
        let text = decision::watched(source, self.function()?, negated);
        let copy = Source::new(source.language, text).ok()?;
        Solution::of(self.name.clone(), copy, Some(self.problem())).ok()
    }

    /// What the engine needs to know of it.
    pub fn spec(&self, is_strict: bool) -> Spec {
        let (shape, problem) = (self.shape(), self.problem());
        let is_retyped = self.function_has("not_boolean");
        let seconds = self.language().map_or(COMMAND_SECONDS, |it| it.seconds);
        let decision = (problem.luck.and(self.source()).zip(self.function()))
            .map(|(source, function)| decision::of(source, function));
        Spec {
            shape,
            time_limit: Duration::from_secs(seconds),
            problems: self.entry.problems.clone(),
            unlikely_problems: if is_strict {
                vec![]
            } else {
                self.entry.unlikely_problems.clone()
            },
            named_for: self.named_for_another_problem(),
            is_strict,
            returns_boolean: shape == Shape::Method
                && problem.luck.is_some()
                && !is_retyped,
            decision: decision.unwrap_or_default(),
        }
    }

    /// How it is run.
    pub fn shape(&self) -> Shape {
        self.entry.shape()
    }

    /// The likeliest problem. Any other has the same parameters.
    pub fn problem(&self) -> &'static Problem {
        self.entry.problems[0]
    }

    /// The function to call, or `None` for a whole program.
    pub fn function(&self) -> Option<&Function> {
        self.entry.function.as_ref()
    }

    /// Its source, unless it is a command.
    pub fn source(&self) -> Option<&Source> {
        match &self.origin {
            Origin::File(source) => Some(source),
            Origin::Command(_) => None,
        }
    }

    /// Its language, unless it is a command.
    pub fn language(&self) -> Option<&'static Language> {
        self.source().map(|source| source.language)
    }

    /// Its function's name, and the problem whose method that is, unless that is
    /// the problem that it is set.
    fn named_for_another_problem(&self) -> Option<(String, &'static Problem)> {
        let function = self.function()?;
        let own =
            PROBLEMS.iter().find(|it| entry::is_named(function, it.methods))?;
        (own.id != self.problem().id).then(|| (function.name.clone(), *own))
    }

    /// Whether it is a function that reads standard input.
    pub fn function_reads_input(&self) -> bool {
        let (Some(source), Some(function)) = (self.source(), self.function())
        else {
            return false;
        };
        source.within("input", &function.span).next().is_some()
    }

    /// Whether it is a plain function, in a program that reads input.
    pub fn is_part_of_a_program(&self) -> bool {
        self.shape() == Shape::Function
            && self.reads_input
            && !self.function_reads_input()
    }

    /// What to judge instead, if its answers are not plainly one problem's.
    pub fn fallback(&self) -> Option<Solution> {
        let entry = *self.entry.fallback.clone()?;
        Some(Solution { entry, reads_input: true, ..self.clone() })
    }

    /// What to judge instead if a run shows that it reads nothing, or why there
    /// is nothing. `None` if it is a whole program either way, or a function.
    pub fn unless_it_reads(&self) -> Option<Result<Solution>> {
        let source = self.source().filter(|_| self.entry.is_in_doubt)?;
        Some(match self.entry.fallback.clone() {
            Some(entry) => Ok(Solution { entry: *entry, ..self.clone() }),
            None => Err(anyhow!(nothing_to_judge(source, None))),
        })
    }

    /// What to tell its author, if its `main` may only be showing off some other
    /// function, which the judge does not know.
    pub fn advice_for_a_demonstration(&self) -> Option<String> {
        let has_read = self.reads_input || self.entry.is_in_doubt;
        let source = self.source().filter(|_| !has_read)?;
        let has_more = source.functions().iter().any(|it| it.name != "main");
        (self.function().is_none() && has_more)
            .then(|| nothing_to_judge(source, None))
    }

    /// The line of a grid whose lines are all the same list, if it has one.
    pub fn shared_lines(&self) -> Option<usize> {
        let source = self.source()?;
        Some(source.line(&source.find("shared_lines").next()?.0))
    }

    /// Whether the function as a whole is captured as `name`.
    fn function_has(&self, name: &str) -> bool {
        let found = self.source().zip(self.function());
        found.is_some_and(|(source, it)| source.at(name, &it.span).is_some())
    }
}

/// What a file needs before it can be judged.
fn nothing_to_judge(source: &Source, chosen: Option<&Problem>) -> String {
    if let Some(problem) = chosen {
        let wanted = match source.language.name {
            "Rust" => problem.methods.last(),
            _ => problem.methods.first(),
        };
        let wanted = wanted.unwrap_or(&problem.function);
        let functions = entry::callable(source);
        let found = functions.iter().map(|it| format!("`{}`", it.name));
        let advice = match found.unique().take(5).join(", ") {
            found if found.is_empty() => String::new(),
            found => {
                format!(" It defines {found}: rename the one that answers.")
            }
        };
        return format!(
            "it has no `{wanted}`, which is what {} calls.{advice}",
            problem.title
        );
    }
    let flag = |it: &&Problem| format!("`--game {}` for {}", it.id, it.title);
    let possible = entry::by_plain_name(source);
    if !possible.is_empty() {
        let flags = possible.iter().map(flag).join(", or ");
        return format!(
            "its function's name does not tell which problem it is for. Say \
             which, as with {flags}."
        );
    }
    format!(
        "it has nothing that can be judged. It needs one of these:\n\
         - a LeetCode method\n\
         - a function `{}`, which takes the piles\n\
         - a whole program, which reads a count and then the piles\n\
         If it is a whole program, name its problem with `--game`. The methods \
         are these, in snake case for Rust: {}.",
        DEFAULT.function,
        PROBLEMS.iter().filter_map(|it| it.methods.first()).join(", ")
    )
}
