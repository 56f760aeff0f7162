//! A child process that cannot outlive its handle, nor can its children.

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::time::{Duration, Instant};
use std::{error::Error, fmt, thread};

/// What starts a driver's report.
const REPORT: &str = "@stone-judge ";
/// How many of the last lines of each stream are kept.
const LINES: usize = 2000;
/// A longer line is cut into pieces of this many bytes.
const LINE_LENGTH: u64 = 4096;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// The error with which Ctrl-C unwinds, so that everything is cleared away.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl Error for Interrupted {}

/// Catches Ctrl-C, and sets the limits that children inherit: a stack as large
/// as CSES's, and no core dumps.
pub fn prepare() -> Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    #[cfg(unix)]
    for (resource, size) in
        [(rlimit::Resource::STACK, 512 << 20), (rlimit::Resource::CORE, 0)]
    {
        // Where the system refuses, its own limit has to do.
        let (_, most) = resource.get()?;
        resource.set(most.min(size), most).ok();
    }
    Ok(())
}

/// What ends a wait.
pub enum Event {
    /// A driver reported this.
    Reported(String),
    /// The process ended.
    Ended(ExitStatus),
    /// The time ran out.
    Late,
}

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

/// A running process.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    lines: Receiver<(Stream, String)>,
    /// The last lines of each stream, since the last report.
    kept: [VecDeque<String>; 2],
}

impl Process {
    /// Starts `command` in a process group of its own.
    pub fn start(
        mut command: Command,
        input: Stdio,
        output: Stdio,
    ) -> Result<Process> {
        let name = command.get_program().display().to_string();
        command.stdin(input).stdout(output).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child =
            command.spawn().with_context(|| format!("cannot run `{name}`"))?;

        // Each pipe has a thread, so that none can block the judge.
        let (sender, lines) = mpsc::sync_channel(256);
        if let Some(pipe) = child.stdout().take() {
            listen(pipe, Stream::Output, sender.clone());
        }
        if let Some(pipe) = child.stderr().take() {
            listen(pipe, Stream::Errors, sender);
        }
        let (input, texts) = mpsc::channel::<String>();
        if let Some(mut pipe) = child.stdin().take() {
            thread::spawn(move || {
                texts
                    .iter()
                    .try_for_each(|text| pipe.write_all(text.as_bytes()))
            });
        }
        Ok(Process { child, input, lines, kept: Default::default() })
    }

    /// Writes to its input. If it has stopped reading, the next wait says why.
    pub fn send(&self, text: String) {
        self.input.send(text).ok();
    }

    /// Waits for a report or for the end, for no longer than `limit`.
    pub fn wait(&mut self, limit: Duration) -> Result<Event> {
        let start = Instant::now();
        while start.elapsed() < limit {
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Interrupted.into());
            }
            match self.lines.recv_timeout(Duration::from_millis(20)) {
                Ok((stream, line)) => {
                    if let Some(report) = line.strip_prefix(REPORT) {
                        self.kept = Default::default();
                        return Ok(Event::Reported(report.trim().into()));
                    }
                    let kept = &mut self.kept[stream as usize];
                    if kept.len() == LINES {
                        kept.pop_front();
                    }
                    kept.push_back(line);
                }
                // Children that it left behind may be holding the pipes open.
                Err(RecvTimeoutError::Timeout) => {
                    if self.child.try_wait()?.is_some() {
                        self.child.start_kill().ok();
                    }
                }
                Err(RecvTimeoutError::Disconnected) => {
                    if let Some(status) = self.child.try_wait()? {
                        return Ok(Event::Ended(status));
                    }
                    thread::sleep(Duration::from_millis(1));
                }
            }
        }
        Ok(Event::Late)
    }

    /// The last of its standard output.
    pub fn output(&self) -> String {
        self.kept[Stream::Output as usize].iter().cloned().collect()
    }

    /// The last of its standard error.
    pub fn errors(&self) -> String {
        self.kept[Stream::Errors as usize].iter().cloned().collect()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // This fails only when the whole group has already gone.
        self.child.kill().ok();
    }
}

fn listen(
    pipe: impl Read + Send + 'static,
    stream: Stream,
    lines: SyncSender<(Stream, String)>,
) {
    thread::spawn(move || {
        let mut pipe = BufReader::new(pipe);
        let mut line = Vec::new();
        while let Ok(1..) =
            pipe.by_ref().take(LINE_LENGTH).read_until(b'\n', &mut line)
            && lines
                .send((stream, String::from_utf8_lossy(&line).into()))
                .is_ok()
        {
            line.clear();
        }
    });
}
