//! Tries a solution on one input, and says whether it failed.

use super::{
    Allowance, Brief, Failure, Fault, Reply, Response, Runner, Shape, Target,
    Trigger,
};
use anyhow::Result;
use stone_game::problems::record::cases::Effort;
use stone_game::problems::record::{Answer, AnswerKind, Input};

/// A solution under test.
pub struct Trial<'a> {
    pub runner: &'a mut dyn Runner,
    pub brief: &'a Brief,
    pub target: Target,
    /// What else the solution may be for. Only an input that fails for these
    /// too counts as a failure.
    pub rivals: Vec<Target>,
    pub effort: Effort,
    /// The comparison whose numbers are being judged, in place of the answer.
    pub watched: Option<usize>,
    /// The cases that the last search got right.
    pub passes: Vec<Pass>,
}

/// A case that was answered rightly.
pub struct Pass {
    pub input: Input,
    /// The input's true value.
    pub value: i64,
    pub response: Response,
}

impl Brief {
    /// `answer`, as a boolean if `target` wants one and it can stand for one.
    pub(super) fn read(&self, target: Target, answer: &Answer) -> Answer {
        let is_lenient =
            target.form.kind == AnswerKind::YesNo && !self.is_strict;
        match *answer {
            Answer::Number(n)
                if is_lenient && (self.returns_truth || n == 0 || n == 1) =>
            {
                Answer::YesNo(n != 0)
            }
            _ => answer.clone(),
        }
    }
}

impl<'a> Trial<'a> {
    pub fn new(
        runner: &'a mut dyn Runner,
        brief: &'a Brief,
        target: Target,
        rivals: Vec<Target>,
    ) -> Trial<'a> {
        let effort = match brief.shape {
            Shape::Program => Effort::STARTS,
            Shape::Method | Shape::Function => Effort::CALLS,
        };
        let (watched, passes) = (None, Vec::new());
        Trial { runner, brief, target, rivals, effort, watched, passes }
    }

    /// The solution's reply to `input`.
    pub fn ask(&mut self, input: &Input) -> Result<Reply> {
        self.runner.ask(input, self.allowance(input))
    }

    /// Whether every rival's judge may set `input` too.
    pub fn suits_the_rivals(&self, input: &Input) -> bool {
        let own = self.target.problem.id;
        let others = self.rivals.iter().filter(|it| it.problem.id != own);
        others.into_iter().all(|it| (it.problem.limits)().admit(input))
    }

    /// Tries the solution on `input`.
    pub fn attempt(&mut self, input: &Input) -> Result<Result<Pass, Fault>> {
        let response = match self.ask(input)? {
            Reply::Answered(response) => response,
            Reply::Crashed(errors) => return Ok(Err(Fault::Crash(errors))),
            Reply::Late(lateness) => return Ok(Err(Fault::Slow(lateness))),
        };
        let value = (self.target.problem.solve)(input);
        let pass = Pass { input: input.clone(), value, response };
        let fault = match self.watched {
            Some(watched) => self.wrong_numbers(&pass, watched),
            None => self.wrong_answer(&pass),
        };
        Ok(fault.map_or(Ok(pass), Err))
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
            Fault::Slow(lateness) => input.is_short() && !lateness.was_idle,
            _ => true,
        };
        if is_quick && *trigger == Trigger::Alone {
            failure.printed =
                self.runner.printed(input, self.allowance(input))?;
        }
        Ok(())
    }

    fn wrong_answer(&self, pass: &Pass) -> Option<Fault> {
        let Pass { input, value, response } = pass;
        let given = self.brief.read(self.target, &response.answer);
        let is_right = given == (self.target.form.express)(input, *value)
            || self.rivals.iter().any(|rival| given == rival.answer(input));
        (!is_right).then_some(Fault::Wrong(given))
    }

    fn allowance(&self, input: &Input) -> Allowance {
        if input.is_short() {
            Allowance::Short
        } else if input.size() < self.target.problem.heavy_from {
            Allowance::Usual
        } else {
            Allowance::Heavy
        }
    }
}
