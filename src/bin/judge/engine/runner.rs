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
    Late(Lateness),
}

/// An answer, and what was noticed as it was found.
#[derive(Clone, Debug)]
pub struct Response {
    /// The answer.
    pub answer: Answer,
    /// The processor time that it took.
    pub time: Duration,
    /// Whether a whole program printed more than its answer.
    pub is_chatty: bool,
    /// What was seen of each comparison that is being watched.
    pub seen: Vec<Option<Seen>>,
}

/// What one comparison did during one call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Seen {
    /// How often it was made.
    pub count: u64,
    /// The two numbers that it compared last.
    pub sides: [f64; 2],
}

/// How a solution ran out of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lateness {
    /// The time that it was allowed.
    pub limit: Duration,
    /// Whether it spent that time waiting, not working.
    pub was_idle: bool,
}

/// What a solution printed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Printed {
    /// On standard output.
    pub output: String,
    /// On standard error.
    pub errors: String,
}
