//! The languages, and what a file in one of them holds.
//!
//! To add a language, write its driver in [`stone_game::drivers`], give it a
//! folder here with its [`Language`] and its query, and list it in
//! [`LANGUAGES`]. [`source`] says what a query captures.

mod cpp;
mod decision;
mod entry;
mod java;
mod javascript;
mod python;
mod rust;
mod solution;
mod source;
mod text;

pub use solution::{Origin, Solution};
pub use source::{Function, Source};
pub use text::may_be_a_solution;

use stone_game::problems::record::Parameter;

/// Every language that a file may be in.
pub static LANGUAGES: [&Language; 5] = [
    &rust::RUST,
    &python::PYTHON,
    &java::JAVA,
    &cpp::CPP,
    &javascript::JAVASCRIPT,
];

/// All that the judge knows of one language.
pub struct Language {
    /// Its name in a verdict.
    pub name: &'static str,
    /// The endings of its files' names.
    extensions: &'static [&'static str],
    /// Its grammar, for tree-sitter.
    grammar: fn() -> tree_sitter::Language,
    /// What to find in a file's tree.
    query: &'static str,
    /// The driver's function that records one side of a comparison.
    recorder: &'static str,
    /// Whether a number may be returned where a boolean is wanted.
    has_truthy_numbers: bool,
    /// Whether a program must have a `main`, and cannot start at its first line.
    needs_main: bool,
    /// A pattern that captures the name of a missing library in an error.
    pub missing: &'static str,
    /// What to do about the missing library of that name.
    pub missing_cure: fn(&str) -> &'static str,
    /// What to install to get its tools.
    pub toolchain: &'static str,
    /// The processor's seconds that are allowed for an input of usual size.
    pub seconds: u64,
    /// How to build a file around a call, or else as a whole program.
    pub plan: fn(&Source, Option<Call>) -> Plan,
}

/// A function, and the arguments that it is to be given.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    /// The function.
    pub function: &'a Function,
    /// Its problem's parameters.
    pub parameters: &'a [Parameter],
}

/// How to build and run a solution in an empty folder.
///
/// A command is words between spaces. Its first is either `./FILE`, or the
/// names that its tool may have on the PATH, with `|` between them.
#[derive(Default)]
pub struct Plan {
    /// The name of the judge's copy of the reader's file.
    pub file: &'static str,
    /// That copy, with its lines where they were.
    pub text: String,
    /// What is added at its end, to hand the function to the driver.
    pub hook: String,
    /// The names and texts of the files that go beside it.
    pub support: Vec<(&'static str, String)>,
    /// Commands that build it, to be tried until one succeeds.
    pub builds: Vec<String>,
    /// Sets of flags to add to those, the best first, and a command that builds
    /// an empty program. The first set with which that runs is used.
    pub sanitizer: Option<(&'static [&'static str], &'static str)>,
    /// If no build succeeds, a command that finds the errors in the copy
    /// without its hook, so that they are all in the reader's own lines.
    pub recheck: Option<String>,
    /// What to say of a failed build, if the source shows a likely cause.
    pub caveat: Option<&'static str>,
    /// Why the function cannot be called, if that is known.
    pub obstacle: Option<&'static str>,
    /// The command that runs it, with the stack that its language gives.
    pub run: String,
    /// The command that gives it a large stack, if that takes another.
    pub run_deep: Option<String>,
}

#[cfg(test)]
mod tests;
