//! Tries a solution on one input, and says whether it failed.

use super::{
    Failure, Fault, Reply, Response, Runner, Shape, Slowness, Spec, Target,
    Trigger,
};
use anyhow::Result;
use itertools::chain;
use std::time::Duration;
use stone_game::problems::record::cases::Effort;
use stone_game::problems::record::{Answer, AnswerKind, Input};

/// A solution under test, and what it is held to. The other files of the engine
/// each add the methods for their own step.
pub struct Tester<'a> {
    pub runner: &'a mut dyn Runner,
    pub spec: &'a Spec,
    pub target: Target,
    /// What else the solution may be for. Only an input that fails for these
    /// too counts as a failure.
    pub alternatives: Vec<Target>,
    pub effort: Effort,
    /// The size of the largest case that it has passed.
    pub reached: usize,
}

/// A case that was answered rightly.
pub struct Pass {
    pub input: Input,
    pub response: Response,
}

impl Spec {
    /// `answer`, as a boolean if `target` wants one and it can stand for one.
    pub(super) fn read(&self, target: Target, answer: &Answer) -> Answer {
        let is_lenient =
            target.form.kind == AnswerKind::YesNo && !self.is_strict;
        match *answer {
            Answer::Number(n)
                if is_lenient && (self.returns_boolean || n == 0 || n == 1) =>
            {
                Answer::YesNo(n != 0)
            }
            _ => answer.clone(),
        }
    }
}

impl<'a> Tester<'a> {
    pub fn new(
        runner: &'a mut dyn Runner,
        spec: &'a Spec,
        target: Target,
        alternatives: Vec<Target>,
    ) -> Tester<'a> {
        let effort = match spec.shape {
            Shape::Program => Effort::STARTS,
            Shape::Method | Shape::Function => Effort::CALLS,
        };
        Tester { runner, spec, target, alternatives, effort, reached: 0 }
    }

    /// The solution's reply to `input`.
    pub fn ask(&mut self, input: &Input) -> Result<Reply> {
        self.runner.ask(input, self.allowance(input))
    }

    /// Whether every alternative's judge may set `input` too.
    pub fn suits_the_alternatives(&self, input: &Input) -> bool {
        let own = self.target.problem.id;
        let others = self.alternatives.iter().filter(|it| it.problem.id != own);
        others.into_iter().all(|it| (it.problem.limits)().admit(input))
    }

    /// Tries the solution on `input`.
    pub fn attempt(&mut self, input: &Input) -> Result<Result<Pass, Fault>> {
        let response = match self.ask(input)? {
            Reply::Answered(response) => response,
            Reply::Crashed(errors) => return Ok(Err(Fault::Crash(errors))),
            Reply::Late(slowness) => return Ok(Err(Fault::Slow(slowness))),
            Reply::OutOfMemory => return Ok(Err(Fault::OutOfMemory)),
        };
        // The runner's own limit is the highest of all the possible problems'.
        if response.usage.megabytes > self.target.problem.megabytes() {
            return Ok(Err(Fault::OutOfMemory));
        }
        let given = self.spec.read(self.target, &response.answer);
        let mut targets = chain([&self.target], &self.alternatives);
        Ok(match targets.any(|target| given == target.answer(input)) {
            true => Ok(Pass { input: input.clone(), response }),
            false => Err(Fault::Wrong(given)),
        })
    }

    /// How the solution fails on `input`, if it does.
    pub fn fault(&mut self, input: &Input) -> Result<Option<Fault>> {
        Ok(self.attempt(input)?.err())
    }

    /// The same, in a process that has been asked nothing else.
    pub fn fault_alone(&mut self, input: &Input) -> Result<Option<Fault>> {
        self.runner.restart();
        self.fault(input)
    }

    /// Adds what the solution prints as it fails, unless that is slow to find.
    pub fn add_printed(&mut self, failure: &mut Failure) -> Result<()> {
        let Failure { input, fault, trigger, .. } = &*failure;
        let is_quick = match fault {
            Fault::Wrong(_) | Fault::Crash(_) => {
                self.has_time_for(Duration::ZERO)
            }
            Fault::Slow(Slowness::Working(_)) => input.is_short(),
            Fault::Slow(_) | Fault::OutOfMemory => false,
        };
        if is_quick && *trigger == Trigger::Alone {
            failure.printed =
                self.runner.printed(input, self.allowance(input))?;
        }
        Ok(())
    }
}
