//! What is to be judged: where its code is, and what to run in it.

use super::entry::{self, Entry};
use super::{Function, Language, Source, decision, text};
use crate::engine::{Brief, Decision, Shape};
use anyhow::{Result, anyhow};
use itertools::Itertools;
use std::{ffi::OsString, path::Path};
use stone_game::problems::{DEFAULT, PROBLEMS, Problem};

/// A solution.
#[derive(Clone)]
pub struct Solution {
    /// Its name in a verdict.
    pub name: String,
    /// Where its code is.
    pub origin: Origin,
    entry: Entry,
    decision: Decision,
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
        Solution { name, origin, entry, decision: Decision::default() }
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
        let entry = entry.ok_or_else(|| anyhow!(nothing_to_judge(&source)))?;
        let (origin, decision) = (Origin::File(source), Decision::default());
        Ok(Solution { name, origin, entry, decision })
    }

    /// The same, in a copy that records what it compares, if its problem's
    /// answer says nothing.
    pub fn watched(&self) -> Option<Solution> {
        self.problem().luck?;
        let (decision, copy) =
            decision::watch(self.source()?, self.function()?);
        let entry = entry::find(&copy, Some(self.problem())).ok()??;
        let (name, origin) = (self.name.clone(), Origin::File(copy));
        Some(Solution { name, origin, entry, decision })
    }

    /// The same function in an older language, if it may be meant for that.
    pub fn older(&self) -> Option<Solution> {
        self.function()?;
        let mut source = self.source().filter(|it| it.has("older"))?.clone();
        source.language = source.language.older?;
        Some(Solution { origin: Origin::File(source), ..self.clone() })
    }

    /// What the engine needs to know of it.
    pub fn brief(&self, is_strict: bool) -> Brief {
        let (shape, problem) = (self.shape(), self.problem());
        let is_retyped = self.function_has("not_boolean");
        Brief {
            shape,
            problems: self.entry.problems.clone(),
            lookalikes: if is_strict {
                vec![]
            } else {
                self.entry.lookalikes.clone()
            },
            is_strict,
            returns_truth: shape == Shape::Method
                && problem.luck.is_some()
                && !is_retyped,
            decision: self.decision.clone(),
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

    /// Whether it is a function that reads standard input.
    pub fn function_reads_input(&self) -> bool {
        let (Some(source), Some(function)) = (self.source(), self.function())
        else {
            return false;
        };
        source.has_within("input", &function.span)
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
fn nothing_to_judge(source: &Source) -> String {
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
