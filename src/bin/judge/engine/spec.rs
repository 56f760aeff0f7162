//! What the engine is told of a solution before it tests it.

use std::time::Duration;
use stone_game::problems::Problem;

/// What a solution's source, and the command line, say of it.
#[derive(Clone)]
pub struct Spec {
    /// How it is run.
    pub shape: Shape,
    /// The problems that it may be for, the likeliest first.
    pub problems: Vec<&'static Problem>,
    /// Other problems, which it is taken for only if its answers are theirs.
    pub unlikely_problems: Vec<&'static Problem>,
    /// Its method's name and that method's own problem, if `--game` has set it
    /// another.
    pub named_for: Option<(String, &'static Problem)>,
    /// The processor's time that its language is allowed for a usual input.
    pub time_limit: Duration,
    /// Whether only the answer that the problem asks for will do.
    pub is_strict: bool,
    /// Whether a number that it returns stands for a boolean: false if it is
    /// 0, and true otherwise.
    pub returns_boolean: bool,
    /// What its source shows of how it reaches a boolean answer.
    pub decision: Decision,
}

/// How a solution is run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// It is called, and has the name that its problem's judge calls.
    Method,
    /// It is called, and has some other name.
    Function,
    /// It is started for each input, which it reads.
    Program,
}

/// How a function reaches a boolean answer.
#[derive(Clone, Debug, Default)]
pub struct Decision {
    /// Whether it can only return `true`.
    pub is_constant: bool,
    /// The comparisons that its answer may come from, the likeliest last.
    pub comparisons: Vec<Comparison>,
}

/// A comparison of two numbers in a solution's source. A number that is
/// returned as a boolean counts as compared with 0.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// Its text.
    pub text: String,
    /// Its line, counted from 1.
    pub line: usize,
    /// Its operator, unless it is a number on its own.
    pub operator: Option<String>,
    /// Whether a side is an absolute value, in which a loss looks like a win.
    pub drops_sign: bool,
}

impl Comparison {
    /// Its result when the left side exceeds the right by `gap`.
    pub fn result(&self, gap: f64) -> bool {
        match self.operator.as_deref() {
            Some("<") => gap < 0.0,
            Some("<=") => gap <= 0.0,
            Some(">") => gap > 0.0,
            Some(">=") => gap >= 0.0,
            Some("==" | "===") => gap == 0.0,
            _ => gap != 0.0,
        }
    }
}
