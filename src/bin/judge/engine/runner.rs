//! All that the engine asks of the world: to try a solution on an input.

use anyhow::Result;
use std::time::Duration;
use stone_game::problems::record::{Answer, Input};

/// A solution that is ready to be tried. An error means that it cannot be
/// judged.
pub trait Runner {
    /// The solution's reply to `input`. A function is called in the same
    /// process as last time, if that lives.
    fn ask(&mut self, input: &Input, allowance: Allowance) -> Result<Reply>;

    /// Makes the next call the first in its process.
    fn restart(&mut self);

    /// What the solution prints on `input`, in a process of its own.
    fn printed(
        &mut self,
        input: &Input,
        allowance: Allowance,
    ) -> Result<Printed>;

    /// The responses of a copy that records every [`super::Comparison`], and
    /// negates the one of index `negated`. They end where the copy first fails.
    fn ask_copy(
        &mut self,
        negated: usize,
        inputs: &[&Input],
    ) -> Result<Vec<Response>>;

    /// Whether the solution crashes on `input` if it has only the stack that its
    /// language gives by default. Every other run has a large one.
    fn needs_large_stack(&mut self, input: &Input) -> Result<bool>;

    /// The time that all the runs have taken so far.
    fn spent(&self) -> Duration;
}

/// How much time an input deserves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allowance {
    /// It is so short that only an endless loop takes any time.
    Short,
    /// A right solution is quick.
    Usual,
    /// A right solution may need several seconds.
    Heavy,
}

/// What came of asking.
#[derive(Clone, Debug)]
pub enum Reply {
    /// An answer.
    Answered(Response),
    /// A crash, with the solution's own error text.
    Crashed(String),
    /// Nothing, within the time allowed.
    Late(Slowness),
    /// Nothing, within the memory allowed.
    OutOfMemory,
}

/// An answer, and what was noticed as it was found.
#[derive(Clone, Debug)]
pub struct Response {
    /// The answer.
    pub answer: Answer,
    /// What it took.
    pub usage: Usage,
    /// Whether a whole program printed more than its answer.
    pub is_chatty: bool,
    /// What was seen of each comparison that is being watched.
    pub seen: Vec<Option<Seen>>,
}

/// The resources that an answer took.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// The processor's time.
    pub time: Duration,
    /// The most memory that its process has held.
    pub megabytes: u32,
}

/// What one comparison did during one call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    /// How often it was made.
    pub count: u64,
    /// The two numbers that it compared last.
    pub sides: [f64; 2],
}

/// A way to take too long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slowness {
    /// It was still working after the time allowed, which was this.
    Working(Duration),
    /// It spent the time allowed in waiting.
    Waiting(Duration),
}

/// What a solution printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    /// On standard output.
    pub output: String,
    /// On standard error.
    pub errors: String,
}
