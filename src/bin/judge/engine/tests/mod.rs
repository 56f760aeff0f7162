//! The engine, against solutions that are closures.

mod failures;
mod identity;
mod luck;
mod resources;

use super::*;
use std::time::Duration;
use stone_game::problems::by_id;
use stone_game::problems::record::{Answer, Input};
use stone_game::problems::references::{self, total};

/// What a scripted solution does, given an input and the earlier inputs of its
/// process.
type Script<'a> = &'a dyn Fn(&Input, &[Input]) -> Reply;

struct Scripted<'a> {
    script: Script<'a>,
    /// What a copy with its comparison negated responds, if there can be one.
    copy: &'a dyn Fn(&Input) -> Option<Response>,
    earlier: Vec<Input>,
    spent: Duration,
}

impl Runner for Scripted<'_> {
    fn ask(&mut self, input: &Input, _: Allowance) -> Result<Reply> {
        let reply = (self.script)(input, &self.earlier);
        self.earlier.push(input.clone());
        if let Reply::Answered(response) = &reply {
            self.spent += response.usage.time;
        }
        Ok(reply)
    }

    fn restart(&mut self) {
        self.earlier.clear();
    }

    fn printed(&mut self, input: &Input, _: Allowance) -> Result<Printed> {
        Ok(Printed { output: format!("saw {input}"), errors: String::new() })
    }

    fn ask_copy(
        &mut self,
        _: usize,
        inputs: &[&Input],
    ) -> Result<Vec<Response>> {
        Ok(inputs.iter().map_while(|input| (self.copy)(input)).collect())
    }

    fn needs_large_stack(&mut self, _: &Input) -> Result<bool> {
        Ok(false)
    }

    fn spent(&self) -> Duration {
        self.spent
    }
}

fn spec(shape: Shape, ids: &[&str]) -> Spec {
    Spec {
        shape,
        problems: ids.iter().map(|id| by_id(id).unwrap()).collect(),
        unlikely_problems: Vec::new(),
        named_for: None,
        time_limit: Duration::from_secs(2),
        is_strict: false,
        returns_boolean: false,
        decision: Decision::default(),
    }
}

fn try_script(spec: &Spec, script: Script) -> Result<Findings> {
    try_with_copy(spec, script, &|_| None)
}

fn try_with_copy(
    spec: &Spec,
    script: Script,
    copy: &dyn Fn(&Input) -> Option<Response>,
) -> Result<Findings> {
    let (earlier, spent) = Default::default();
    Scripted { script, copy, earlier, spent }.judge(spec)
}

impl Scripted<'_> {
    fn judge(&mut self, spec: &Spec) -> Result<Findings> {
        let identity = identify(self, spec)?;
        judge(self, spec, identity)
    }
}

/// The findings on a solution that gives a number for each row.
fn try_numbers(spec: &Spec, solve: impl Fn(&[i32]) -> i64) -> Findings {
    try_script(spec, &|input, _| number(solve(input.list()))).unwrap()
}

fn response(answer: Answer) -> Response {
    let (usage, is_chatty, seen) = Default::default();
    Response { answer, usage, is_chatty, seen }
}

fn reply(answer: Answer) -> Reply {
    Reply::Answered(response(answer))
}

fn number(number: i64) -> Reply {
    reply(Answer::Number(number))
}

/// The margin when both players take the larger end.
fn greedy(row: &[i32]) -> i64 {
    references::lead(references::greedy_game(row))
}

impl Findings {
    fn verdict(&self) -> Verdict {
        self.outcome.verdict()
    }

    fn failure(&self) -> Option<&Failure> {
        self.outcome.failure()
    }

    fn row(&self) -> &[i32] {
        self.failure().unwrap().input.list()
    }

    /// The address of the mistake that was named.
    fn named(&self) -> Option<&str> {
        Some(self.failure()?.mistake?.address)
    }
}
