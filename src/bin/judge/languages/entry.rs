//! Lists what may be run in a file, and the problems that it may be for.
//! `judging` settles which, by the answers.
//!
//! A file that defines a known method is that, whatever else it holds. Next
//! comes a program that is seen to read input, then a function `margin`, and
//! then any `main`. No list has every way to read, so code that is not seen to
//! read may be run once, to find out.

use super::source::{Function, Source};
use crate::engine::Shape;
use anyhow::{Result, bail};
use itertools::Itertools;
use stone_game::problems::{DEFAULT, PROBLEMS, Problem};

/// What to run, and what for.
#[derive(Clone)]
pub struct Entry {
    /// The function to call, or `None` for a whole program.
    pub function: Option<Function>,
    /// The problems that it may be for, the likeliest first.
    pub problems: Vec<&'static Problem>,
    /// Other problems whose function has the same name and type.
    pub unlikely_problems: Vec<&'static Problem>,
    /// The `margin` in a whole program. It is judged instead, if what the
    /// program prints is not plainly the answer to one problem.
    pub fallback: Option<Box<Entry>>,
    /// Whether it is a whole program only if a run shows that it reads input.
    pub is_in_doubt: bool,
}

impl Entry {
    /// A whole program, for the chosen problem or for any that takes one.
    pub fn program(chosen: Option<&'static Problem>) -> Entry {
        let all = problems(|problem| problem.program_seconds.is_some());
        let problems = chosen.map_or(all, |chosen| vec![chosen]);
        Entry {
            function: None,
            problems,
            unlikely_problems: Vec::new(),
            fallback: None,
            is_in_doubt: false,
        }
    }

    fn call(function: &Function, problem: &'static Problem) -> Entry {
        let function = Some(function.clone());
        Entry { function, ..Entry::program(Some(problem)) }
    }

    /// How it is run.
    pub fn shape(&self) -> Shape {
        match &self.function {
            None => Shape::Program,
            Some(it) if is_named(it, self.problems[0].methods) => Shape::Method,
            Some(_) => Shape::Function,
        }
    }
}

/// What to run in `source`, if anything. An error is a question.
pub fn find(
    source: &Source,
    chosen: Option<&'static Problem>,
) -> Result<Option<Entry>> {
    let functions = callable(source);
    let program = source.has("input").then(|| Entry::program(chosen));
    let named = |functions: &[Function], needs_to_fit: bool| {
        let finder = Finder { source, functions, needs_to_fit };
        chosen.map_or_else(|| finder.any(), |it| Ok(finder.for_problem(it)))
    };
    let in_doubt = Entry { is_in_doubt: true, ..Entry::program(chosen) };
    let or_its_program = |entry: Entry| match may_be_fed(source, &entry) {
        true => Entry { fallback: Some(Box::new(entry)), ..in_doubt.clone() },
        false => entry,
    };
    if chosen.is_some_and(|problem| problem.program_seconds.is_some()) {
        let found = program.or(named(&functions, true)?.map(or_its_program));
        return Ok(found.or(Some(Entry::program(chosen))));
    }
    match (named(&functions, true)?, program) {
        (Some(margin), Some(program))
            if margin.shape() == Shape::Function
                && chosen.is_none()
                && source.can_be_started() =>
        {
            Ok(Some(Entry { fallback: Some(Box::new(margin)), ..program }))
        }
        (Some(entry), None) if chosen.is_none() => {
            Ok(Some(or_its_program(entry)))
        }
        (Some(entry), _) | (None, Some(entry)) => Ok(Some(entry)),
        (None, None) => {
            // One that needs other arguments is a helper, if there is anything else.
            let guesses = [functions, source.guessed_functions()].concat();
            Ok(match named(&guesses, false)? {
                guess if chosen.is_some() => guess,
                Some(guess) => Some(or_its_program(guess)),
                None if source.has("main") => Some(Entry::program(None)),
                None => is_a_script(source).then_some(in_doubt),
            })
        }
    }
}

/// Whether `source` does something with no `main`, as Python and JavaScript may.
fn is_a_script(source: &Source) -> bool {
    let is_loose = |call| source.around("function", &call).next().is_none();
    !source.language.needs_main
        && source.find("call").any(|(call, _)| is_loose(call))
}

/// Whether `entry` is a plain function that the rest of the file may call on
/// what it reads. A file with examples of its own is spared the time of a trial.
fn may_be_fed(source: &Source, entry: &Entry) -> bool {
    entry.shape() == Shape::Function
        && (source.has("main") || is_a_script(source))
        && !source.has("example")
}

/// The problems for which the book has a function that `source` defines.
pub fn by_plain_name(source: &Source) -> Vec<&'static Problem> {
    let functions = callable(source);
    let finder = Finder { source, functions: &functions, needs_to_fit: true };
    problems(|problem| finder.named(&[problem.function], problem).is_some())
}

struct Finder<'a> {
    source: &'a Source,
    functions: &'a [Function],
    /// Whether a function must need just the problem's arguments.
    needs_to_fit: bool,
}

impl Finder<'_> {
    /// A known method, or else the function of the book's first exercises.
    fn any(&self) -> Result<Option<Entry>> {
        let methods = PROBLEMS.iter().filter_map(|&problem| {
            Some((self.named(problem.methods, problem)?, problem))
        });
        let methods = methods.collect_vec();
        let is_a_helper = |helper: &Function| {
            let mut others =
                methods.iter().filter(|it| it.0.span != helper.span);
            others.any(|(other, _)| self.calls(other, helper))
        };
        match methods.iter().filter(|it| !is_a_helper(it.0)).collect_vec()[..] {
            [] => {}
            [&(method, problem)] => {
                return Ok(Some(Entry::call(method, problem)));
            }
            ref several => bail!(
                "it has a method for more than one problem. Say which to \
                 judge: {}.",
                (several.iter())
                    .map(|(it, problem)| format!(
                        "`--game {}` for {}",
                        problem.id, it.name
                    ))
                    .join(", or ")
            ),
        }
        Ok(self.named(&[DEFAULT.function], DEFAULT).map(|function| Entry {
            unlikely_problems: problems(|it| {
                it.function == DEFAULT.function
                    && it.asks_for.kind == DEFAULT.asks_for.kind
            }),
            ..Entry::call(function, DEFAULT)
        }))
    }

    /// The problem's own method or function, or any with its arguments.
    fn for_problem(&self, problem: &'static Problem) -> Option<Entry> {
        let limits = (problem.limits)();
        let alike = problems(|it| (it.limits)().has_the_types_of(&limits));
        let own = [problem.methods, &[problem.function][..]];
        let plain = alike.iter().map(|it| std::slice::from_ref(&it.function));
        let plain = plain.filter(|names| *names == [DEFAULT.function]);
        let mut names = own
            .into_iter()
            .chain(plain)
            .chain(alike.iter().map(|it| it.methods));
        let function = names.find_map(|names| self.named(names, problem))?;
        Some(Entry::call(function, problem))
    }

    fn named(&self, names: &[&str], problem: &Problem) -> Option<&Function> {
        let arity = (problem.limits)().parameters.len();
        let named = self.functions.iter().filter(|it| is_named(it, names));
        named.into_iter().find(|it| it.arity == arity || !self.needs_to_fit)
    }

    fn calls(&self, caller: &Function, callee: &Function) -> bool {
        let mut calls = self.source.within("call", &caller.span);
        calls.any(|(_, call)| self.source.text_of(call, "name") == callee.name)
    }
}

/// The functions that are in no other, with those of `Solution` first, and
/// then the outermost.
pub fn callable(source: &Source) -> Vec<Function> {
    let all = source.functions();
    let is_nested = |inner: &Function| {
        source.around("function", &inner.span).any(|it| it.0 != inner.span)
    };
    let rank = |function: &&Function| {
        let owner = function.owners.last().map(String::as_str);
        (owner != Some("Solution"), function.owners.len())
    };
    // Where a name is defined twice, the later definition is the one that holds.
    let outer = all.iter().rev().filter(|function| !is_nested(function));
    outer.sorted_by_key(rank).cloned().collect()
}

/// Whether `function` has one of `names`, in camel case or in snake case.
pub fn is_named(function: &Function, names: &[&str]) -> bool {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    !function.name.starts_with('_')
        && names.iter().any(|name| plain(name) == plain(&function.name))
}

fn problems(test: impl Fn(&Problem) -> bool) -> Vec<&'static Problem> {
    PROBLEMS.iter().copied().filter(|problem| test(problem)).collect()
}
