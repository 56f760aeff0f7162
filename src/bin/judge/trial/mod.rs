//! Puts a solution to the test: first within its judge's limits, then beyond.

mod diagnosis;
mod reading;
mod search;
mod shrink;

use crate::games::answer::Reading;
use crate::games::mistakes::Mistake;
use crate::games::rows::{self, Effort};
use crate::games::{Game, Row, limits};
use crate::running::{Reply, Runner};
use anyhow::Result;
use indicatif::ProgressBar;
use std::time::Duration;

/// What a trial found.
pub struct Findings {
    /// The game that the solution was held to.
    pub game: Game,
    /// What its answers were taken for.
    pub reading: Reading,
    /// How many rows there are to try within the game's limits.
    pub rows: usize,
    /// The first failure among them.
    pub failure: Option<Failure>,
    /// If there was none: each kind of row beyond the limits, and its failure.
    pub beyond: Vec<(&'static str, Option<Failure>)>,
    /// Whether a whole program printed more than its answer.
    pub chatty: bool,
}

/// A row that a solution fails, and what is known of why.
pub struct Failure {
    /// The row.
    pub row: Row,
    /// What happened.
    pub fault: Fault,
    /// When it happens.
    pub occasion: Occasion,
    /// The most piles on which the solution had been right.
    pub reached: usize,
    /// The known mistake behind it, if that is sure.
    pub mistake: Option<&'static Mistake>,
}

/// A way to fail on a row.
pub enum Fault {
    /// It gave this answer.
    Wrong(String),
    /// It died with this error text.
    Crash(String),
    /// It took longer than this.
    Slow(Duration),
}

/// When a failure happens.
pub enum Occasion {
    /// On the row alone.
    Always,
    /// Only after a call on this row, in the same process.
    After(Row),
    /// Only after a number of other calls.
    AfterMany,
    /// It did not happen again.
    Once,
}

struct Trial<'a> {
    runner: Runner<'a>,
    game: Game,
    reading: Reading,
    effort: Effort,
    /// The most piles on which the solution has been right.
    reached: usize,
    progress: ProgressBar,
}

/// Holds the trial.
pub fn hold(mut runner: Runner, progress: ProgressBar) -> Result<Findings> {
    progress.set_prefix("Reading its answers");
    let (game, reading) = reading::work_out(&mut runner)?;
    let is_function = runner.solution.function.is_some();
    let effort = if is_function { Effort::CALLS } else { Effort::STARTS };
    let mut trial =
        Trial { runner, game, reading, effort, reached: 0, progress };

    trial.progress.set_prefix("Within the limits");
    let rows = rows::suite(&game.limits(), effort);
    let failure = trial.search(&rows, &game.limits())?;
    let chatty = trial.runner.chatty;
    let mut beyond = Vec::new();
    if failure.is_none() {
        for (name, kind) in limits::beyond(game) {
            trial.progress.set_prefix(format!("Beyond the limits, {name}"));
            // Mere information is not worth many starts of a program.
            let mut rows = rows::suite(&kind, effort);
            if !is_function {
                let step = rows.len().div_ceil(12);
                rows = rows.into_iter().rev().step_by(step).rev().collect();
            }
            beyond.push((name, trial.search(&rows, &kind)?));
        }
    }
    Ok(Findings { game, reading, rows: rows.len(), failure, beyond, chatty })
}

impl Trial<'_> {
    /// How the solution fails on `row`, if it does.
    fn fault(&mut self, row: &[i32]) -> Result<Option<Fault>> {
        Ok(match self.runner.ask(row)? {
            Reply::Said(said) => {
                let margin = self.game.rules().margin(row);
                let right = self.reading.agrees(&said, row, margin);
                (!right).then_some(Fault::Wrong(said))
            }
            Reply::Crashed(errors) => Some(Fault::Crash(errors)),
            Reply::Late => Some(Fault::Slow(self.runner.time_limit(row))),
        })
    }

    /// The same, in a process that has been asked nothing else.
    fn fault_alone(&mut self, row: &[i32]) -> Result<Option<Fault>> {
        self.runner.restart();
        self.fault(row)
    }
}
