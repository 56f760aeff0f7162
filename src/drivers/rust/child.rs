//! Runs the driver in a copy of this program, so that the program outlives a
//! crash, an endless loop or a full stack.

use super::driver::{self, Function};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{env, panic, thread};

const STACK: usize = 64 << 20;

/// Finds the reader's function, and gives its name too.
pub type Find = fn() -> (&'static str, Option<Function>);

/// Defines a [`Find`] for the first function or method of one of these names.
#[macro_export]
macro_rules! stone_judge_find {
    ($arity:literal, $($name:ident),*) => {
        /// Stands in for whatever the reader's code does not define.
        #[allow(dead_code, non_snake_case, unused_imports)]
        mod stone_judge_absent {
            pub use super::stone_judge::driver::prelude::*;
            pub trait Methods { $(fn $name() {})* }
            impl Methods for super::Solution {}
            $(pub fn $name() {})*
        }
        #[allow(unused_imports)]
        use stone_judge_absent::*;

        fn stone_judge_find() -> (&'static str, Option<stone_judge::driver::Function>) {
            #[allow(unused_imports)]
            use stone_judge::driver::{Fit, Unfit};
            let candidates = [$(
                (stringify!($name), (&Solution::$name).adapted($arity)),
                (stringify!($name), (&$name).adapted($arity)),
            )*];
            candidates.into_iter().find(|it| it.1.is_some()).unwrap_or_default()
        }
    };
}

/// If this is the copy, runs the driver and exits.
pub fn serve_if_child(find: Find) {
    if env::var_os("STONE_JUDGE_CHILD").is_none() {
        return;
    }
    // What was printed before a panic belongs before its message.
    let complain = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        io::stdout().flush().ok();
        complain(panic);
    }));
    let worker = thread::Builder::new().stack_size(STACK).spawn(move || {
        let (name, function) = find();
        driver::serve(name, function);
    });
    let worker = worker.unwrap();
    // A call that hangs may have printed only part of a line.
    while !worker.is_finished() {
        thread::sleep(Duration::from_millis(20));
        io::stdout().flush().ok();
    }
    process::exit(worker.join().is_err().into());
}

/// What the copy does next.
pub enum Event {
    /// It printed this, on either stream.
    Printed(String),
    /// Its driver reported this.
    Reported(String),
    /// It was stopped, because the time ran out.
    Late,
    /// It ended.
    Ended(ExitStatus),
}

/// The copy.
pub struct Child {
    process: process::Child,
    lines: Receiver<String>,
    is_late: bool,
}

impl Child {
    /// Starts it on these lines of input.
    pub fn start(inputs: String) -> io::Result<Child> {
        let (output, pipe) = io::pipe()?;
        let mut process = Command::new(env::args_os().next().unwrap())
            .env("STONE_JUDGE_CHILD", "1")
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::piped())
            .stdout(pipe.try_clone()?)
            .stderr(pipe)
            .spawn()?;
        let mut input = process.stdin.take().unwrap();
        thread::spawn(move || input.write_all(inputs.as_bytes()));
        let (sender, lines) = mpsc::sync_channel(256);
        thread::spawn(move || {
            let (mut output, mut line) = (BufReader::new(output), Vec::new());
            while let Ok(1..) =
                (&mut output).take(1024).read_until(b'\n', &mut line)
            {
                // Each report has a line break before it, in case one is needed.
                if line != b"\n" {
                    sender.send(String::from_utf8_lossy(&line).into()).ok();
                }
                line.clear();
            }
        });
        Ok(Child { process, lines, is_late: false })
    }

    /// Waits for it, and stops it at `deadline`.
    pub fn next_event(&mut self, deadline: Instant) -> Event {
        loop {
            if !self.is_late && Instant::now() > deadline {
                self.is_late = true;
                self.process.kill().ok();
            }
            return match self.lines.recv_timeout(Duration::from_millis(20)) {
                Ok(line) => match line.strip_prefix("@judge ") {
                    Some(report) => Event::Reported(report.trim_end().into()),
                    None => Event::Printed(line),
                },
                Err(RecvTimeoutError::Timeout) => continue,
                Err(_) if self.is_late => Event::Late,
                Err(_) => Event::Ended(self.process.wait().unwrap()),
            };
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
