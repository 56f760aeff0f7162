//! Names the mistake behind a failure, when the evidence leaves no doubt.

use super::{Failure, Fault, Reply, Response, Trial};
use anyhow::Result;
use itertools::Itertools;
use stone_game::problems::record::mistake::{NO_MEMO, OVERFLOW, ZERO_MARKER};
use stone_game::problems::record::{
    Answer, AnswerKind, Argument, Input, Limits, Mistake, Solver, cases,
};

/// An exponential solution gives out on an input no larger than this.
const EXPONENTIAL: usize = 100;

/// The largest number that fits in 32 bits.
const MOST: i64 = i32::MAX as i64;

/// A solution's responses to short inputs.
pub type Sample = [(Input, Response)];

impl Trial<'_> {
    /// The known mistake that explains `failure`.
    pub fn diagnose(
        &mut self,
        failure: &Failure,
        limits: &Limits,
    ) -> Result<Option<&'static Mistake>> {
        match &failure.fault {
            Fault::Crash(_) => Ok(None),
            Fault::Slow(lateness) if lateness.was_idle => Ok(None),
            Fault::Slow(_) => Ok(why_slow(failure)),
            Fault::Wrong(Answer::Number(given))
                if self.overflows(&failure.input, *given)? =>
            {
                Ok(Some(&OVERFLOW))
            }
            Fault::Wrong(_) | Fault::Compared(_) => self.recognise(limits),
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
        if mistakes.is_empty() {
            return Ok(None);
        }
        let mut sample = Vec::new();
        for input in cases::sample(limits, self.effort) {
            let Reply::Answered(response) = self.ask(&input)? else {
                return Ok(None);
            };
            sample.push((input, response));
        }
        let fits = |value: Solver| match self.watched {
            Some(watched) => self.compares_like(value, watched, &sample),
            None => self.answers_like(value, &sample),
        };
        let found = mistakes.iter().filter(|(_, value)| fits(*value));
        Ok(found.map(|(mistake, _)| *mistake).dedup().exactly_one().ok())
    }

    /// Whether the answers are those that go with `value`, beyond chance.
    fn answers_like(&self, value: Solver, sample: &Sample) -> bool {
        let form = self.target.form;
        let mut answers = Vec::new();
        let mut slips = 0;
        for (input, response) in sample {
            let mistaken = (form.express)(input, value(input));
            if self.brief.read(self.target, &response.answer) != mistaken {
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

fn why_slow(failure: &Failure) -> Option<&'static Mistake> {
    let input = &failure.input;
    let zeros = input.list().iter().filter(|&&pile| pile == 0).count();
    if input.is_short() {
        None
    } else if failure.reached >= input.size() {
        (zeros + 1 >= input.size()).then_some(&ZERO_MARKER)
    } else {
        (input.size() <= EXPONENTIAL).then_some(&NO_MEMO)
    }
}
