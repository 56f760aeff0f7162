//! A verdict as data.

use super::{Comparison, Lateness, Printed};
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
    /// Accepted, but the numbers that it compares are not perfect play's.
    Lucky,
    /// It took too long.
    Slow,
    /// It gave a wrong answer.
    Wrong,
    /// It died.
    Crash,
    /// It could not be judged.
    Unjudged,
}

/// All that the engine found.
pub struct Findings {
    /// What the solution was held to.
    pub target: Target,
    /// What else it may have been meant for. A failure is one for these too.
    pub rivals: Vec<Target>,
    /// How many cases there are within the limits.
    pub cases: usize,
    /// How they went.
    pub outcome: Outcome,
    /// The longest time on an input of the full size, if it got that far.
    pub time: Option<Duration>,
    /// Each kind of input beyond the limits, and a failure there.
    pub beyond: Vec<(&'static str, Option<Failure>)>,
    /// Whether a whole program printed more than its answer.
    pub is_chatty: bool,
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
    /// Every answer was right. If the answers say nothing, this comparison was
    /// also of the right numbers.
    Right(Option<Comparison>),
    /// Every answer was right, but that says nothing.
    Unproven(Doubt),
    /// Every answer was right, but this comparison was of wrong numbers.
    Lucky(Comparison, Failure),
    /// One of them failed.
    Failed(Failure),
}

/// Why a solution could not be tested.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// It computes nothing.
    Constant,
    /// It follows the argument that proves the answer.
    Shortcut,
    /// No one comparison could be shown to decide its answer.
    Opaque,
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
    /// It compared these two numbers, which are not those of perfect play.
    Compared([f64; 2]),
    /// It died with this error text.
    Crash(String),
    /// It ran out of time.
    Slow(Lateness),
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

impl Findings {
    /// The failure within the limits, if there was one.
    pub fn failure(&self) -> Option<&Failure> {
        match &self.outcome {
            Outcome::Lucky(_, failure) | Outcome::Failed(failure) => {
                Some(failure)
            }
            Outcome::Right(_) | Outcome::Unproven(_) => None,
        }
    }

    /// The verdict in a word.
    pub fn verdict(&self) -> Verdict {
        match (&self.outcome, self.failure().map(|failure| &failure.fault)) {
            (Outcome::Right(_), _) => Verdict::Right,
            (Outcome::Unproven(_), _) => Verdict::Unproven,
            (Outcome::Lucky(..), _) => Verdict::Lucky,
            (_, Some(Fault::Crash(_))) => Verdict::Crash,
            (_, Some(Fault::Slow(_))) => Verdict::Slow,
            _ => Verdict::Wrong,
        }
    }
}

impl Verdict {
    /// Whether the problem's own judge would accept the solution.
    pub fn is_accepted(self) -> bool {
        self <= Verdict::Lucky
    }
}
