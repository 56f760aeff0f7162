//! A verdict as data.

use super::{Comparison, Printed, Slowness};
use serde::Serialize;
use std::time::Duration;
use stone_game::problems::Problem;
use stone_game::problems::record::{Answer, AnswerForm, Input, Mistake};

/// The verdict in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// Every answer was right, and the answers could have been wrong.
    Right,
    /// Accepted, but nothing in it could be tested.
    Unproven,
    /// Accepted, but it does not decide as perfect play does.
    Lucky,
    /// It took too long.
    Slow,
    /// It gave a wrong answer.
    Wrong,
    /// It died, or ran out of memory.
    Crash,
    /// It could not be judged.
    Unjudged,
}

/// All that the engine found.
pub struct Findings {
    /// What the solution was held to.
    pub target: Target,
    /// What else it may have been meant for. A failure is one for these too.
    pub alternatives: Vec<Target>,
    /// How many cases there are within the limits.
    pub cases: usize,
    /// How many it passed. Some go untried after a failure, or for want of time.
    pub passed: usize,
    /// How they went.
    pub outcome: Outcome,
    /// The longest time on an input of the full size, if it got that far.
    pub time: Option<Duration>,
    /// How its time grows, if that is by a power too many.
    pub growth: Option<Growth>,
    /// The most memory that it held.
    pub megabytes: u32,
    /// Whether it needs a larger stack than its language usually gives.
    pub needs_large_stack: bool,
    /// Each kind of input beyond the limits, and a failure there.
    pub beyond: Vec<(&'static str, Option<Failure>)>,
    /// Whether a whole program printed more than its answer.
    pub is_chatty: bool,
}

/// How much longer the largest input takes than a smaller one.
#[derive(Clone, Copy)]
pub struct Growth {
    /// How many times larger it is.
    pub scale: usize,
    /// How many times longer it takes.
    pub factor: f64,
}

/// A problem, and what a solution's answers to it stand for.
#[derive(Clone, Copy)]
pub struct Target {
    /// The problem.
    pub problem: &'static Problem,
    /// What an answer stands for.
    pub form: &'static AnswerForm,
}

/// How the cases within the limits went.
pub enum Outcome {
    /// Every answer was right.
    Right,
    /// Every answer was right, which proves nothing. But so were those to this
    /// many open cases, which either player may win.
    RightWhereOpen(usize),
    /// Every answer was right, which proves nothing, and it failed an open
    /// case. So the verdict depends on what its answers are based on.
    Accepted(Basis, Failure),
    /// One of them failed.
    Failed(Failure),
}

/// What an answer that never varies is based on.
#[derive(Debug)]
pub enum Basis {
    /// This comparison, which is of the right numbers and turns with the winner.
    Sound(Comparison),
    /// Nothing.
    Constant,
    /// The argument that proves the answer.
    Shortcut,
    /// Something that could not be seen.
    Unseen,
    /// The right numbers in this comparison, but a test that a loss may pass.
    WrongTest(Comparison),
    /// This comparison, whose sides on this input were these wrong numbers.
    WrongNumbers(Comparison, Input, [f64; 2]),
}

/// An input that a solution fails, and what is known of why.
pub struct Failure {
    /// The input.
    pub input: Input,
    /// What happened.
    pub fault: Fault,
    /// What it takes to make that happen.
    pub trigger: Trigger,
    /// The size of the largest input on which the solution had been right.
    pub reached: usize,
    /// The known mistake behind it, if that is sure.
    pub mistake: Option<&'static Mistake>,
    /// What the solution printed on this input.
    pub printed: Printed,
}

/// A way to fail on an input.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// It gave this answer.
    Wrong(Answer),
    /// It died with this error text.
    Crash(String),
    /// It took too long.
    Slow(Slowness),
    /// It took too much memory.
    OutOfMemory,
}

/// What it takes to make a failure happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// The input alone.
    Alone,
    /// An earlier call on this input, in the same process.
    After(Input),
    /// A number of earlier calls.
    AfterMany,
    /// It did not happen again.
    Chance,
}

impl Target {
    /// The right answer to `input`.
    pub fn answer(&self, input: &Input) -> Answer {
        self.problem.answer(self.form, input)
    }
}

impl Outcome {
    /// The failure that keeps the solution from being right, if one does.
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Outcome::Right
            | Outcome::RightWhereOpen(_)
            | Outcome::Accepted(Basis::Sound(_), _) => None,
            Outcome::Accepted(_, failure) | Outcome::Failed(failure) => {
                Some(failure)
            }
        }
    }

    /// The verdict in a word.
    pub fn verdict(&self) -> Verdict {
        match self {
            Outcome::Right | Outcome::RightWhereOpen(_) => Verdict::Right,
            Outcome::Accepted(basis, _) => match basis {
                Basis::Sound(_) => Verdict::Right,
                Basis::Constant | Basis::Shortcut | Basis::Unseen => {
                    Verdict::Unproven
                }
                Basis::WrongTest(_) | Basis::WrongNumbers(..) => Verdict::Lucky,
            },
            Outcome::Failed(failure) => match failure.fault {
                Fault::Wrong(_) => Verdict::Wrong,
                Fault::Crash(_) | Fault::OutOfMemory => Verdict::Crash,
                Fault::Slow(_) => Verdict::Slow,
            },
        }
    }
}
