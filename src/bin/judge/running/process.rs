//! A child process that cannot outlive its handle, nor can its children.

use super::meter::{Meter, TICK};
use super::stack::Stack;
use super::{protocol, signals};
use crate::engine::Slowness;
use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, PipeWriter, Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Mutex, MutexGuard};
use std::time::{Duration, Instant};
use std::{mem, thread};

/// How many of the last lines of each stream are kept.
const LINES: usize = 2000;
/// A longer line is cut into pieces of this many bytes.
const LINE_LENGTH: u64 = 4096;
/// The megabytes that a compiler or another tool may hold.
const TOOL_MEGABYTES: u32 = 2048;
/// The line that the judge adds to each stream once the process has ended. A
/// child that was left behind may hold a pipe open, so its end tells nothing.
const LAST_LINE: &str = "@judge-end\n";

/// While this is held, no other thread starts a process.
pub fn hold_starts() -> MutexGuard<'static, ()> {
    static STARTS: Mutex<()> = Mutex::new(());
    STARTS.lock().expect("nothing panics while it is held")
}

/// What becomes of a process's standard output.
#[derive(Clone, Copy)]
pub enum Output {
    /// Its last lines are kept.
    Kept,
    /// It is thrown away.
    Discarded,
}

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
    /// How it ended, once it has.
    status: Option<ExitStatus>,
    input: Sender<String>,
    /// The judge's own way into each stream, for the [`LAST_LINE`].
    streams: Vec<PipeWriter>,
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
        output: Output,
        stack: Stack,
    ) -> Result<Process> {
        let name = command.get_program().display().to_string();
        // Each pipe has a thread, so that none can block the judge.
        let (sender, lines) = mpsc::sync_channel(256);
        let mut streams = Vec::new();
        let mut open = |stream| -> io::Result<Stdio> {
            let (reader, writer) = io::pipe()?;
            listen(reader, stream, sender.clone());
            streams.push(writer.try_clone()?);
            Ok(writer.into())
        };
        command.stdin(input).stderr(open(Stream::Errors)?);
        command.stdout(match output {
            Output::Kept => open(Stream::Output)?,
            Output::Discarded => Stdio::null(),
        });
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        // First, since on a busy machine it may end before the judge goes on.
        let started = Instant::now();
        let mut child = {
            // The limit on the stack is one for all the judge's threads.
            let _held = hold_starts();
            stack.set_for_children()?;
            command.spawn().with_context(|| format!("cannot run `{name}`"))?
        };

        let (input, texts) = mpsc::channel::<String>();
        if let Some(mut pipe) = child.stdin().take() {
            thread::spawn(move || {
                texts
                    .iter()
                    .try_for_each(|text| pipe.write_all(text.as_bytes()))
            });
        }
        let (kept, meter) =
            (Default::default(), Meter::start(child.id(), started));
        Ok(Process {
            child,
            status: None,
            input,
            streams,
            lines,
            kept,
            meter,
            memory_limit: TOOL_MEGABYTES,
        })
    }

    /// Waits for a report or for the end, until the meter has reached `limit`.
    pub fn wait(&mut self, limit: Duration) -> Result<Event> {
        let start = Instant::now();
        loop {
            signals::obey()?;
            if self.meter.megabytes > self.memory_limit {
                return Ok(Event::OutOfMemory);
            }
            self.notice_its_end()?;
            // A short run is watched closely, so that its end is seen at once.
            let pause = (start.elapsed() / 32).clamp(TICK / 25, TICK);
            if let Some(event) = self.next_event(pause) {
                return Ok(event);
            }
            if let Some(slowness) = self.meter.check(limit) {
                return Ok(Event::Late(slowness));
            }
        }
    }

    /// If it has just ended, ends its children and its streams too.
    fn notice_its_end(&mut self) -> Result<()> {
        if self.status.is_some() {
            return Ok(());
        }
        self.status = self.child.try_wait()?;
        if self.status.is_some() {
            // These fail only when there is nothing left to end.
            self.child.start_kill().ok();
            let streams = mem::take(&mut self.streams);
            thread::spawn(move || {
                for mut stream in streams {
                    stream.write_all(format!("\n{LAST_LINE}").as_bytes()).ok();
                }
            });
        }
        Ok(())
    }

    /// Waits for one line, for no longer than `pause`.
    fn next_event(&mut self, pause: Duration) -> Option<Event> {
        match self.lines.recv_timeout(pause) {
            Ok((stream, line)) => self.keep(stream, line),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                self.status.map(Event::Ended)
            }
        }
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
            && line != LAST_LINE.as_bytes()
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
    let echo = Process::start(echo, Stdio::piped(), Output::Kept, Stack::Usual);
    let mut echo = echo.unwrap();
    echo.send(format!("{}5\n", protocol::REPORT));
    thread::sleep(TICK);
    let event = echo.wait(Duration::from_secs(60)).unwrap();
    assert!(matches!(event, Event::Reported(_)));
    assert!(echo.meter.usage().time >= TICK);
}
