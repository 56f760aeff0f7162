//! Builds a solution, and asks it for its answer to a row.

mod build;
mod complaint;
mod process;

use crate::games::rows::SHORT;
use crate::languages::Solution;
use anyhow::{Result, bail};
use build::Built;
use itertools::Itertools;
use process::{Event, Process};
use std::io::{Seek, Write};
use std::{process::Stdio, time::Duration};

pub use process::{Interrupted, prepare};

/// How long a file's top-level code may take, before its function is called.
const LOADING: Duration = Duration::from_secs(20);

/// What came of asking.
pub enum Reply {
    /// An answer, as the solution spelt it.
    Said(String),
    /// A crash, with the solution's own error text.
    Crashed(String),
    /// Nothing, within the time limit.
    Late,
}

/// A solution that is ready to be asked.
pub struct Runner<'a> {
    /// The solution.
    pub solution: &'a Solution,
    /// Whether a whole program has printed more than its answer.
    pub chatty: bool,
    /// The process in which a function is being called. It must end before
    /// its folder is removed, and fields are dropped in order.
    driver: Option<Process>,
    built: Built<'a>,
}

impl<'a> Runner<'a> {
    /// Builds `solution`.
    pub fn build(solution: &'a Solution) -> Result<Runner<'a>> {
        let built = Built::new(solution)?;
        Ok(Runner { solution, chatty: false, driver: None, built })
    }

    /// The time allowed for `row`.
    pub fn time_limit(&self, row: &[i32]) -> Duration {
        let seconds = self.solution.language().map_or(4, |it| it.seconds);
        Duration::from_secs(match row.len() {
            // A call has no runtime to start, so it can only be in a loop.
            ..=SHORT if self.solution.function.is_some() => 2,
            1000.. => 8 * seconds,
            _ => seconds,
        })
    }

    /// Makes the next call the first in its process.
    pub fn restart(&mut self) {
        self.driver = None;
    }

    /// The solution's reply to `row`. It is late only if it is late twice,
    /// since the machine may have been busy.
    pub fn ask(&mut self, row: &[i32]) -> Result<Reply> {
        let is_function = self.solution.function.is_some();
        let once = if is_function { Self::call } else { Self::run };
        match once(self, row)? {
            Reply::Late => once(self, row),
            reply => Ok(reply),
        }
    }

    /// Calls the function, in the same process as last time if that lives.
    fn call(&mut self, row: &[i32]) -> Result<Reply> {
        let mut driver = self.driver.take().map_or_else(|| self.load(), Ok)?;
        driver.send(format!("{}\n", row.iter().join(" ")));
        Ok(match driver.wait(self.time_limit(row))? {
            Event::Reported(answer) => {
                self.driver = Some(driver);
                // Arithmetic with infinity leaves a whole number as a float.
                Reply::Said(answer.trim_end_matches(".0").into())
            }
            Event::Ended(status) => {
                Reply::Crashed(self.built.last_words(&driver, status)?)
            }
            Event::Late => Reply::Late,
        })
    }

    fn load(&self) -> Result<Process> {
        let mut driver = Process::start(
            self.built.command(),
            Stdio::piped(),
            Stdio::null(),
        )?;
        let trouble = match driver.wait(LOADING)? {
            Event::Reported(_) => return Ok(driver),
            Event::Ended(status) => self.built.last_words(&driver, status)?,
            Event::Late => format!("It was still loading after {LOADING:?}."),
        };
        bail!(
            "{} failed before its function could be called.\n\n{trouble}\n\n\
             Mend or remove any code that runs as the file loads. If it is a \
             whole\nprogram, add `--game atcoder` or `--game cses`.",
            self.solution.name
        )
    }

    /// Runs the whole program, with the row in a file as its input.
    fn run(&mut self, row: &[i32]) -> Result<Reply> {
        let mut input = tempfile::tempfile()?;
        let text = format!("{}\n{}\n", row.len(), row.iter().join(" "));
        input.write_all(text.as_bytes())?;
        input.rewind()?;
        let mut program =
            Process::start(self.built.command(), input.into(), Stdio::piped())?;
        let Event::Ended(status) = program.wait(self.time_limit(row))? else {
            return Ok(Reply::Late);
        };
        if !status.success() {
            return Ok(Reply::Crashed(
                self.built.last_words(&program, status)?,
            ));
        }
        // Among debug prints, the answer is the last number on a line of its
        // own, or failing that, the last word.
        let output = program.output();
        let words = output.split_whitespace().collect_vec();
        self.chatty |= words.len() > 1;
        let mut lines = output.lines().map(str::trim);
        let answer = lines.rfind(|line| line.parse::<i128>().is_ok());
        let answer = answer.or(words.last().copied());
        Ok(Reply::Said(answer.unwrap_or_default().into()))
    }
}
