//! Builds a solution, and runs it for the engine.
//!
//! A function is called by its language's driver, as `protocol` describes. A
//! whole program is started afresh for each input.

mod build;
mod complaint;
mod family;
mod meter;
mod process;
mod protocol;
mod signals;
mod stack;
mod toolchain;

pub use signals::defer_ctrl_c;

use crate::engine::{
    Allowance, BUDGET, Printed, Reply, Response, Runner, Slowness, Spec,
};
use crate::languages::Solution;
use anyhow::{Result, bail};
use build::Built;
use indicatif::ProgressBar;
use process::{Event, Output, Process};
use stack::Stack;
use std::io::{Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::{fs::File, time::Duration};
use stone_game::problems::record::{Answer, Input, cases::probes};

/// How long a file's top-level code may take, before its function is called.
const LOADING: Duration = Duration::from_secs(20);

/// Catches Ctrl-C, and keeps the children from leaving core dumps.
pub fn prepare() -> Result<()> {
    #[cfg(unix)]
    rlimit::Resource::CORE.set(0, 0)?;
    signals::catch()
}

/// Runs a solution in processes of its own.
pub struct Processes {
    spec: Spec,
    progress: ProgressBar,
    /// Whether it has ever given an answer.
    has_answered: bool,
    /// Whether it has ever read from its input, as a whole program.
    has_read: bool,
    /// The time that its runs have taken.
    spent: Duration,
    stack: Stack,
    /// The process in which a function is being called. It must end before
    /// its folder is removed, and fields are dropped in order.
    driver: Option<Process>,
    built: Built,
}

impl Runner for Processes {
    fn ask(&mut self, input: &Input, allowance: Allowance) -> Result<Reply> {
        self.progress.inc(1);
        let is_called = self.solution().function().is_some();
        let once = if is_called { Self::call } else { Self::run };
        let limit = self.limit(allowance);
        let is_fresh = self.driver.is_none();
        let reply = match once(self, input, limit)? {
            // It may have been the machine that stalled.
            Reply::Late(Slowness::Waiting(_)) => once(self, input, limit)?,
            // The limit is for one input, and not for all that the rest leaked.
            Reply::OutOfMemory if !is_fresh => once(self, input, limit)?,
            reply => reply,
        };
        self.has_answered |= matches!(reply, Reply::Answered(_));
        Ok(reply)
    }

    fn restart(&mut self) {
        self.driver = None;
    }

    fn printed(
        &mut self,
        input: &Input,
        allowance: Allowance,
    ) -> Result<Printed> {
        let text = match self.solution().function() {
            Some(_) => protocol::call(input),
            None => protocol::program_input(input),
        };
        let mut command = self.built.command(self.stack);
        command
            .env("STONE_JUDGE_SHOWS_OUTPUT", "1")
            .env("PYTHONUNBUFFERED", "1");
        let mut process =
            self.start(command, file_of(&text)?.into(), Output::Kept)?;
        let limit = self.limit(allowance);
        while let Event::Reported(_) = self.wait(&mut process, limit)? {}
        Ok(Printed {
            output: process.output(),
            errors: self.built.errors(&process)?,
        })
    }

    fn ask_copy(
        &mut self,
        negated: usize,
        inputs: &[&Input],
    ) -> Result<Vec<Response>> {
        self.restart();
        let mut responses = Vec::new();
        // The copy is the judge's work, so its failures are not the reader's.
        if let Some(copy) = self.solution().watched(negated)
            && let Ok(mut copy) =
                Processes::build(&copy, &self.spec, &self.progress)
        {
            for input in inputs {
                match copy.ask(input, Allowance::Usual) {
                    Ok(Reply::Answered(response)) if copy.spent < BUDGET => {
                        responses.push(response);
                    }
                    _ => break,
                }
            }
            self.spent += copy.spent;
        }
        Ok(responses)
    }

    fn needs_large_stack(&mut self, input: &Input) -> Result<bool> {
        (self.driver, self.stack) = (None, Stack::Usual);
        let reply = self.ask(input, Allowance::Heavy);
        (self.driver, self.stack) = (None, Stack::Large);
        // An error here is a runtime's own limit on recursion.
        Ok(matches!(reply, Ok(Reply::Crashed(_)) | Err(_)))
    }

    fn spent(&self) -> Duration {
        self.spent
    }
}

impl Processes {
    /// Builds `solution`. `progress` counts the inputs that it is given.
    pub fn build(
        solution: &Solution,
        spec: &Spec,
        progress: &ProgressBar,
    ) -> Result<Processes> {
        Ok(Processes {
            spec: spec.clone(),
            progress: progress.clone(),
            has_answered: false,
            has_read: false,
            spent: Duration::ZERO,
            stack: Stack::Large,
            driver: None,
            built: Built::new(solution)?,
        })
    }

    /// The solution that it runs.
    pub fn solution(&self) -> &Solution {
        &self.built.solution
    }

    /// Whether the whole program reads a row that it is given, whatever comes
    /// of that.
    pub fn reads_input(&mut self) -> bool {
        self.run(&probes()[0], self.limit(Allowance::Short)).ok();
        self.has_read
    }

    /// A variable that the compiler thinks is read before it is set.
    pub fn unset_variable(&self) -> Option<String> {
        complaint::of_an_unset_variable(
            &self.built.warnings,
            &self.solution().name,
        )
    }

    fn limit(&self, allowance: Allowance) -> Duration {
        match allowance {
            // A call has no runtime to start, so it can only be in a loop.
            Allowance::Short if self.solution().function().is_some() => {
                Duration::from_secs(2)
            }
            Allowance::Short | Allowance::Usual => self.spec.time_limit,
            Allowance::Heavy => 8 * self.spec.time_limit,
        }
    }

    fn start(
        &self,
        command: Command,
        input: Stdio,
        output: Output,
    ) -> Result<Process> {
        let mut process = Process::start(command, input, output, self.stack)?;
        // Until its problem is known, a program gets the most that any allows.
        let limits = self.spec.problems.iter().map(|it| it.megabytes());
        process.memory_limit = limits.max().unwrap_or(process.memory_limit);
        Ok(process)
    }

    fn wait(
        &mut self,
        process: &mut Process,
        limit: Duration,
    ) -> Result<Event> {
        let counted = process.meter.cost();
        let event = process.wait(limit);
        self.spent += process.meter.cost().saturating_sub(counted);
        event
    }

    /// Calls the function, in the same process as last time if that lives.
    fn call(&mut self, input: &Input, limit: Duration) -> Result<Reply> {
        let mut driver = self.driver.take().map_or_else(|| self.load(), Ok)?;
        driver.send(protocol::call(input));
        Ok(match self.wait(&mut driver, limit)? {
            Event::Reported(report) => {
                let comparisons = &self.spec.decision.comparisons;
                let (answer, seen) = protocol::reported(&report, comparisons);
                let usage = driver.meter.usage();
                self.driver = Some(driver);
                Reply::Answered(Response {
                    answer,
                    usage,
                    is_chatty: false,
                    seen,
                })
            }
            Event::Ended(status) => self.crash(&driver, status, input)?,
            Event::Late(slowness) => Reply::Late(slowness),
            Event::OutOfMemory => Reply::OutOfMemory,
        })
    }

    fn load(&mut self) -> Result<Process> {
        let mut driver = self.start(
            self.built.command(self.stack),
            Stdio::piped(),
            Output::Discarded,
        )?;
        let trouble = match self.wait(&mut driver, LOADING)? {
            Event::Reported(word) if word == protocol::READY => {
                return Ok(driver);
            }
            Event::Reported(_) => return Err(self.built.uncallable()),
            Event::Ended(status) => self.error_text(&driver, status)?,
            Event::Late(_) => {
                format!("It was still loading after {LOADING:?}.")
            }
            Event::OutOfMemory => {
                format!("It held over {} MB of memory.", driver.memory_limit)
            }
        };
        bail!(
            "it failed before its function could be called. Mend or remove any \
             code that runs as the file loads.\n\n{trouble}"
        )
    }

    /// Runs the whole program, with a file as its input.
    fn run(&mut self, input: &Input, limit: Duration) -> Result<Reply> {
        let mut file = file_of(&protocol::program_input(input))?;
        let mut program = self.start(
            self.built.command(self.stack),
            file.try_clone()?.into(),
            Output::Kept,
        )?;
        let status = loop {
            let event = self.wait(&mut program, limit)?;
            self.has_read |= file.stream_position()? > 0;
            match event {
                Event::Ended(status) => break status,
                Event::Late(slowness) => return Ok(Reply::Late(slowness)),
                Event::OutOfMemory => return Ok(Reply::OutOfMemory),
                Event::Reported(_) => {}
            }
        };
        let output = program.output();
        let only_complained =
            output.trim().is_empty() && !program.errors().trim().is_empty();
        if status.success() && !only_complained {
            let (mut answer, is_chatty) = protocol::printed(&output);
            if is_chatty && self.spec.is_strict {
                answer = Answer::Other(output.trim().replace('\n', " "));
            }
            let (usage, seen) = (program.meter.usage(), Vec::new());
            return Ok(Reply::Answered(Response {
                answer,
                usage,
                is_chatty,
                seen,
            }));
        }
        // A command may name a file that is not there, or a broken tool.
        let is_a_command = self.solution().source().is_none();
        if is_a_command && !self.has_answered && !self.has_read {
            bail!(
                "the command failed before it read its input.\n\n{}",
                self.error_text(&program, status)?
            );
        }
        self.crash(&program, status, input)
    }

    fn crash(
        &self,
        process: &Process,
        status: ExitStatus,
        input: &Input,
    ) -> Result<Reply> {
        let errors = self.error_text(process, status)?;
        match errors.split_once(protocol::LIMIT) {
            None => Ok(Reply::Crashed(errors)),
            // Only a recursion that never ends goes deep on a short input.
            Some((errors, _)) if input.is_short() => {
                Ok(Reply::Crashed(errors.trim_end().into()))
            }
            Some((errors, excuse)) => {
                bail!("{excuse}\n\n{}", errors.trim_end())
            }
        }
    }

    /// What a process that has died said last.
    fn error_text(
        &self,
        process: &Process,
        status: ExitStatus,
    ) -> Result<String> {
        let errors = self.built.errors(process)?;
        Ok(complaint::of_a_crash(&errors, status, &self.solution().name))
    }
}

/// A file that holds `text`, ready to be read.
fn file_of(text: &str) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(text.as_bytes())?;
    file.rewind()?;
    Ok(file)
}
