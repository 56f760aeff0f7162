//! What runs a reader's function, in each language: a folder with its driver,
//! what LeetCode imports, and its starters. The judge and the pages share them.
//!
//! A *driver* finds the function, calls it on one input at a time, and reports.
//! It knows nothing of the problem but the function's names and parameters.
//!
//! An input is a line, with tabs between its arguments: `7`, `"abc"` or
//! `[1, 2, 3]`. In a list, `0*40` stands for forty zeros, and `1;2*5` for the
//! five items 1, 2, 1, 2, 1.
//!
//! A report is a line that starts with [`REPORT`], and goes on with one of these:
//!
//! | Report | Meaning |
//! |---|---|
//! | `ready NAME` | The function was found under this name. |
//! | `absent` | No function of those names takes these arguments. |
//! | `MILLISECONDS =ANSWER` | The answer: `5`, `true`, `"Tie"`, or anything else. |
//! | `error` | The lines that follow are an error, in the runtime's words. |
//! | `missing NAME` | It needs an outside library, and we supply none. |
//! | `late call`, `late total` | One call, or all of them, took too long. |
//! | `ended HOW` | The process failed. |
//! | `full` | There is no room for more reports. |
//!
//! The judge may have a function pass numbers through the driver's `saw`. Then
//! `SLOT:COUNT:LAST` comes before the `=`, for each slot that was used.
//!
//! Three things run a driver:
//!
//! - **The judge** sends inputs to its standard input, and reads reports from
//!   its standard error. It keeps the time, and sees an error as the end of the
//!   process.
//! - **Check** runs [`Language::check`]. In Python and JavaScript that gives
//!   `start()` and `answer(input)`, which each return a report. The other three
//!   run at a service that cannot be told to stop, and that loses a reply of over
//!   31 KiB. So a *guard* goes round the driver.
//! - **The file to take away**, [`Language::take_away`], holds its own cases. A
//!   *loop* goes round the driver.
//!
//! # The guard
//!
//! It reads the milliseconds for one call and for all of them from the first line
//! of input. It writes one line in the form of a URL's query: `&r=` before each
//! report, and `&p=` before what that call printed. Such a line takes no more
//! room as JSON, where each further line would cost twelve bytes.
//!
//! It sends 1,200 bytes of what a call prints, and past 4,000 such bytes quotes
//! only a call that fails. A report gets 4,000 bytes. Past 21,000 in all, it
//! reports `full`.
//!
//! # The loop
//!
//! It judges nothing: it compares, prints the words that it was given, and exits.
//! theme/workbench/take-away.js writes its script, a list of strings that each
//! have fields with `|` between them.
//!
//! | String | What the loop does |
//! |---|---|
//! | `group`, seconds, status, wrong, crashed, slow | Holds the steps that follow to those seconds. When one fails, it prints the words for that failure, and exits with that status. |
//! | `find`, name | Loads the reader's code. It is wrong unless the function has that name. |
//! | `case`, answer, input, shown | Calls the function. It is wrong unless it gives that answer. |
//! | `end`, words | Prints the words, and exits with 0. |
//!
//! In the words, `{right}` stands for the step's second field, `{input}` for its
//! last, and `{given}` for the reader's answer. So `shown` may be left out.

pub mod cpp;
pub mod java;
pub mod javascript;
pub mod python;
pub mod rust;
mod starter;

use crate::problems::{Problem, record::Parameter};
use itertools::chain;
use serde::Serialize;
use starter::Starters;

/// What starts a report.
pub const REPORT: &str = "@judge ";

/// Every language that has a driver.
pub static LANGUAGES: [&Language; 5] = [
    &python::PYTHON,
    &javascript::JAVASCRIPT,
    &rust::RUST,
    &cpp::CPP,
    &java::JAVA,
];

/// The parts from which a page joins a program round the reader's code, with no
/// parser. They are the same for every problem. theme/workbench/programs.js
/// joins them.
#[derive(Serialize)]
pub struct Language {
    /// Its name in a listing's class.
    pub id: &'static str,
    /// Its name for a reader.
    pub name: &'static str,
    /// The usual ending of its files' names.
    pub extension: &'static str,
    /// What the file to take away is called.
    pub file: &'static str,
    /// What to type to run that file.
    pub commands: &'static [&'static str],
    /// The compiler's flags for Check.
    pub flags: &'static [&'static str],
    /// A pattern that finds a line which only this language would have.
    pub sign: &'static str,
    /// Pieces of the reader's code, each with what must take its place.
    pub replace: &'static [(&'static str, &'static str)],
    /// What LeetCode supplies that would clash with a reader's own.
    pub extra: Option<Extra>,
    /// The program that Check runs.
    pub check: Frame,
    /// The file to take away. Its blank `$script$` is for the loop's script, as
    /// string literals with commas between them.
    pub take_away: Frame,
    #[serde(skip)]
    starters: Starters,
    #[serde(skip)]
    call: fn(&[&str], &[Parameter]) -> String,
}

/// What goes round the reader's code, whose lines keep their numbers.
#[derive(Serialize)]
pub struct Frame {
    /// What comes before it.
    pub before: &'static str,
    /// What comes after it, with the blank `$call$` for [`Language::call`].
    pub after: &'static str,
}

/// Text that is added only to code that needs it.
#[derive(Serialize)]
pub struct Extra {
    /// The text.
    pub text: &'static str,
    /// Code that has this in it needs the text,
    pub needed_by: &'static str,
    /// unless it has one of these too.
    pub unless: &'static [&'static str],
}

/// What the reader's function may be called, in the order of looking. The
/// book's name is last, since a submission may give that to a helper.
pub fn names(problem: &Problem) -> Vec<&'static str> {
    chain(problem.methods, [&problem.function]).copied().collect()
}

impl Language {
    /// The code that the reader begins with.
    pub fn starter(&self, problem: &Problem) -> String {
        self.starters.of(problem)
    }

    /// The line of the starter that declares the function.
    pub fn signature(&self, problem: &Problem) -> String {
        let starter = self.starter(problem);
        let line = starter.lines().find(|line| line.contains('('));
        line.unwrap_or_default().trim_matches([' ', '{', ':']).into()
    }

    /// What LeetCode's signatures call a boolean, and a number.
    pub fn types(&self) -> [&'static str; 2] {
        let [number, yes_no, _] = self.starters.leetcode.answers;
        [yes_no, number]
    }

    /// What tells the driver to call the first of the [`names`] that it finds.
    pub fn call(&self, problem: &Problem) -> String {
        (self.call)(&names(problem), &(problem.limits)().parameters)
    }
}
