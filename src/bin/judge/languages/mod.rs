//! The languages, and what a file in one of them holds.
//!
//! To add a language, write its driver and its [`Language`], and list it in
//! [`LANGUAGES`]. A *driver* loads the reader's function and reports `ready`.
//! Then it reads one row a line from standard input, and reports each answer.
//! To *report* is to write a new line to standard error that starts with
//! `@stone-judge` and a space, which leaves the reader free to print.

mod cpp;
mod java;
mod javascript;
mod outline;
mod python;
mod rust;
mod solution;

use regex::Regex;

pub use outline::{Function, Outline};
pub use solution::{Origin, Solution};

/// Every language that a file may be in.
pub const LANGUAGES: [&Language; 5] = [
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
    /// A pattern that gives it away in a file with no such ending.
    telltale: &'static str,
    /// A pattern for its comments and strings.
    prose: &'static str,
    /// A pattern that captures the name of a function being defined.
    definition: &'static str,
    /// A pattern for code that reads standard input.
    input: &'static str,
    /// A pattern that captures the name of a missing library in an error.
    pub missing: &'static str,
    /// What to do about a missing library.
    pub missing_cure: &'static str,
    /// What to install to get its tools.
    pub toolchain: &'static str,
    /// How a method declares that it returns a boolean, and how a number.
    pub retype: Option<(&'static str, &'static str)>,
    /// The seconds allowed for a row that is not very long.
    pub seconds: u64,
    /// A pattern for a method that may be in an older language, and that one.
    older: Option<(&'static str, &'static Language)>,
    /// How to build a file around the function, or else as a whole program.
    pub plan: fn(&Outline, Option<&Function>) -> Plan,
}

/// How to build and run a solution in an empty folder.
///
/// A command is words between spaces. Its first is either `./FILE`, or the
/// names that its tool may have on the PATH, with `|` between them.
pub struct Plan {
    /// The name and text of the reader's file, with its lines where they were.
    pub source: (&'static str, String),
    /// The names and texts of the files that go beside it.
    pub support: &'static [(&'static str, &'static str)],
    /// Commands that build it, to be tried until one succeeds.
    pub builds: Vec<String>,
    /// The command that runs it.
    pub run: String,
}

/// Compiles a pattern that is written in the judge's own source.
pub fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the judge's own patterns are valid")
}

/// Comments and strings in C++ and Java.
const C_PROSE: &str =
    r#"//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\])'"#;

/// A function's definition in C++ or Java.
const C_DEFINITION: &str = r"(?-u)(\w+)\s*\((?u:[^;{}()])*\)[\w\s,:>-]*\{";
