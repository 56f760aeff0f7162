//! The engine, against solutions that are closures.

mod failures;
mod identity;
mod luck;

use super::*;
use std::time::Duration;
use stone_game::problems::by_id;
use stone_game::problems::record::{Answer, Input};

/// What a scripted solution does, given an input and the earlier inputs of its
/// process.
type Script<'a> = &'a dyn Fn(&Input, &[Input]) -> Reply;

struct Scripted<'a> {
    script: Script<'a>,
    earlier: Vec<Input>,
}

impl Runner for Scripted<'_> {
    fn ask(&mut self, input: &Input, _: Allowance) -> Result<Reply> {
        let reply = (self.script)(input, &self.earlier);
        self.earlier.push(input.clone());
        Ok(reply)
    }

    fn restart(&mut self) {
        self.earlier.clear();
    }

    fn printed(&mut self, input: &Input, _: Allowance) -> Result<Printed> {
        Ok(Printed { output: format!("saw {input}"), errors: String::new() })
    }
}

fn brief(shape: Shape, ids: &[&str]) -> Brief {
    Brief {
        shape,
        problems: ids.iter().map(|id| by_id(id).unwrap()).collect(),
        lookalikes: Vec::new(),
        is_strict: false,
        returns_truth: false,
        decision: Decision::default(),
    }
}

fn try_script(brief: &Brief, script: Script) -> Result<Findings> {
    judge(&mut Scripted { script, earlier: Vec::new() }, brief)
}

/// The findings on a solution that gives a number for each row.
fn try_numbers(brief: &Brief, solve: impl Fn(&[i32]) -> i64) -> Findings {
    try_script(brief, &|input, _| number(solve(input.list()))).unwrap()
}

fn reply(answer: Answer, seen: Vec<Option<Seen>>) -> Reply {
    let (time, is_chatty) = (Duration::ZERO, false);
    Reply::Answered(Response { answer, time, is_chatty, seen })
}

fn number(number: i64) -> Reply {
    reply(Answer::Number(number), Vec::new())
}

fn total(row: &[i32]) -> i64 {
    row.iter().copied().map(i64::from).sum()
}

/// The margin when both players take the larger end.
fn greedy(row: &[i32]) -> i64 {
    match *row {
        [] => 0,
        [left, .., right] if left < right => {
            i64::from(right) - greedy(&row[..row.len() - 1])
        }
        [left, ..] => i64::from(left) - greedy(&row[1..]),
    }
}

impl Findings {
    fn row(&self) -> &[i32] {
        self.failure().unwrap().input.list()
    }

    /// The address of the mistake that was named.
    fn named(&self) -> Option<&str> {
        Some(self.failure()?.mistake?.address)
    }
}
