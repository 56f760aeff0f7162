//! Names the mistake behind a failure, when the evidence leaves no doubt.

use super::{Failure, Fault, Reply, Response, Slowness, Tester};
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;
use stone_game::problems::record::mistake::{NO_MEMO, OVERFLOW};
use stone_game::problems::record::{
    Answer, AnswerKind, Argument, Input, Limits, Mistake, Solver, cases,
};

/// An exponential solution gives out on an input no larger than this.
const EXPONENTIAL: usize = 100;

/// The largest number that fits in 32 bits.
const MOST: i64 = i32::MAX as i64;

/// A solution's responses to short inputs.
type Sample = [(Input, Response)];

impl Tester<'_> {
    /// The known mistake that explains `failure`.
    pub fn diagnose(
        &mut self,
        failure: &Failure,
        limits: &Limits,
    ) -> Result<Option<&'static Mistake>> {
        match &failure.fault {
            Fault::Slow(Slowness::Working(_)) => Ok(self.why_slow(failure)),
            Fault::Slow(_) | Fault::Crash(_) | Fault::OutOfMemory => Ok(None),
            Fault::Wrong(Answer::Number(given))
                if self.overflows(&failure.input, *given)? =>
            {
                Ok(Some(&OVERFLOW))
            }
            Fault::Wrong(_) => self.recognise(limits),
        }
    }

    /// A marker, if other inputs as large were quick, or else a missing memo.
    fn why_slow(&self, failure: &Failure) -> Option<&'static Mistake> {
        let input = &failure.input;
        if input.is_short() {
            None
        } else if failure.reached >= input.size() {
            self.target.problem.marker(input)
        } else {
            (input.size() <= EXPONENTIAL).then_some(&NO_MEMO)
        }
    }

    /// Whether a wrong answer is the right one with its top bits lost, or
    /// comes right once the row is scaled down so that its sums just fit.
    fn overflows(&mut self, input: &Input, given: i64) -> Result<bool> {
        let Answer::Number(right) = self.target.answer(input) else {
            return Ok(false);
        };
        let size = input.magnitude().max(right.abs());
        let lost_its_top = given.abs_diff(right).is_multiple_of(1 << 31);
        let wrapped_round = right > 0 && (-MOST..-MOST / 2).contains(&given);
        if lost_its_top || wrapped_round {
            return Ok(size > MOST / 2);
        }
        if size <= MOST || i32::try_from(given).is_err() {
            return Ok(false);
        }
        let scale = |&pile: &i32| (i64::from(pile) * MOST / size) as i32;
        let scaled = Argument::List(input.list().iter().map(scale).collect());
        Ok(self.fault_alone(&input.with(0, scaled))?.is_none())
    }

    /// The one mistake that accounts for the responses to many short inputs.
    fn recognise(
        &mut self,
        limits: &Limits,
    ) -> Result<Option<&'static Mistake>> {
        let mistakes = self.target.problem.mistakes;
        if mistakes.is_empty() || !self.has_time_for(Duration::ZERO) {
            return Ok(None);
        }
        let mut sample = Vec::new();
        for input in cases::sample(limits, self.effort) {
            let Reply::Answered(response) = self.ask(&input)? else {
                return Ok(None);
            };
            sample.push((input, response));
        }
        let found =
            mistakes.iter().filter(|it| self.answers_like(it.1, &sample));
        Ok(found.map(|(mistake, _)| *mistake).dedup().exactly_one().ok())
    }

    /// Whether the answers are those that go with `value`, beyond chance.
    fn answers_like(&self, value: Solver, sample: &Sample) -> bool {
        let form = self.target.form;
        let mut answers = Vec::new();
        let mut slips = 0;
        for (input, response) in sample {
            let mistaken = (form.express)(input, value(input));
            if self.spec.read(self.target, &response.answer) != mistaken {
                return false;
            }
            slips += usize::from(mistaken != self.target.answer(input));
            answers.push(mistaken.to_string());
        }
        if form.kind == AnswerKind::Number {
            return slips > 0;
        }
        // Many wrong programs nearly always name the same winner.
        let commonest = answers.iter().counts().into_values().max();
        slips >= 5 && commonest <= Some(sample.len() * 9 / 10)
    }
}
