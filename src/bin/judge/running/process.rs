//! A child process that cannot outlive its handle, nor can its children.

use super::meter::{Meter, TICK};
use super::{protocol, signals};
use crate::engine::Slowness;
use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::{thread, time::Duration};

/// How many of the last lines of each stream are kept.
const LINES: usize = 2000;
/// A longer line is cut into pieces of this many bytes.
const LINE_LENGTH: u64 = 4096;
/// The megabytes that a compiler or another tool may hold.
const TOOL_MEGABYTES: u32 = 2048;

/// What ends a wait.
pub enum Event {
    /// A driver reported this.
    Reported(String),
    /// The process ended.
    Ended(ExitStatus),
    /// The time ran out.
    Late(Slowness),
    /// It went over its limit of memory.
    OutOfMemory,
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
    /// The last lines of each stream, since the last call began.
    kept: [VecDeque<String>; 2],
    /// What it has used since it was started, or was last sent something.
    pub meter: Meter,
    /// The megabytes that it and its descendants may hold.
    pub memory_limit: u32,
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
        let (kept, meter) = (Default::default(), Meter::start(child.id()));
        Ok(Process {
            child,
            input,
            lines,
            kept,
            meter,
            memory_limit: TOOL_MEGABYTES,
        })
    }

    /// Waits for a report or for the end, until the meter has reached `limit`.
    pub fn wait(&mut self, limit: Duration) -> Result<Event> {
        loop {
            signals::obey(&*self.child)?;
            if self.meter.megabytes > self.memory_limit {
                return Ok(Event::OutOfMemory);
            }
            if let Some(event) = self.next_event()? {
                return Ok(event);
            }
            if let Some(slowness) = self.meter.check(limit) {
                return Ok(Event::Late(slowness));
            }
        }
    }

    /// Waits for one line, or for one tick.
    fn next_event(&mut self) -> Result<Option<Event>> {
        match self.lines.recv_timeout(TICK) {
            Ok((stream, line)) => return Ok(self.keep(stream, line)),
            // Children that it left behind may be holding the pipes open.
            Err(RecvTimeoutError::Timeout) => {
                if self.child.try_wait()?.is_some() {
                    self.child.start_kill().ok();
                }
            }
            Err(RecvTimeoutError::Disconnected) => {
                if let Some(status) = self.child.try_wait()? {
                    return Ok(Some(Event::Ended(status)));
                }
                thread::sleep(Duration::from_millis(1));
            }
        }
        Ok(None)
    }

    fn keep(&mut self, stream: Stream, line: String) -> Option<Event> {
        let kept = &mut self.kept[stream as usize];
        let Some(report) = line.strip_prefix(protocol::REPORT) else {
            if kept.len() == LINES {
                kept.pop_front();
            }
            kept.push_back(line);
            return None;
        };
        if report.trim() == protocol::READY {
            kept.clear();
        }
        matches!(stream, Stream::Errors)
            .then(|| Event::Reported(report.trim().into()))
    }

    /// Writes to its input, and forgets what it has said so far.
    pub fn send(&mut self, text: String) {
        self.kept = Default::default();
        // First, since on a busy machine it may answer before the judge goes on.
        self.meter.restart();
        // If it has stopped reading, the next wait says why.
        self.input.send(text).ok();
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
        self.child.start_kill().ok();
        // On Windows, a wait for a job can last for ever after `try_wait`.
        self.child.inner_mut().wait().ok();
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

#[test]
#[cfg(unix)]
fn a_call_is_timed_from_when_it_is_sent_though_the_judge_is_held_up() {
    let mut echo = Command::new("sh");
    echo.args(["-c", "cat >&2"]);
    let mut echo = Process::start(echo, Stdio::piped(), Stdio::null()).unwrap();
    echo.send(format!("{}5\n", protocol::REPORT));
    thread::sleep(TICK);
    let event = echo.wait(Duration::from_secs(60)).unwrap();
    assert!(matches!(event, Event::Reported(_)));
    assert!(echo.meter.usage().time >= TICK);
}
