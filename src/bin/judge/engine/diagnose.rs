//! Names the mistake behind a failure, when the evidence leaves no doubt.

use super::{Failure, Fault, Reply, Response, Slowness, Tester};
use anyhow::Result;
use itertools::Itertools;
use std::time::Duration;
use stone_game::problems::record::evidence::{
    self, COMMONEST, EXPONENTIAL, SLIPS, TINY,
};
use stone_game::problems::record::mistake::{NO_MEMO, OVERFLOW};
use stone_game::problems::record::{
    Answer, AnswerKind, Input, Limits, Mistake, Solver, cases,
};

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
            Fault::Wrong(given) => {
                match self.mistake_in_number(&failure.input, given)? {
                    Some(mistake) => Ok(Some(mistake)),
                    None => self.recognise(limits),
                }
            }
        }
    }

    /// A marker, if other inputs as large were quick, or else a missing memo.
    fn why_slow(&self, failure: &Failure) -> Option<&'static Mistake> {
        let input = &failure.input;
        if input.size() <= TINY {
            None
        } else if failure.reached >= input.size() {
            self.target.problem.marker(input)
        } else {
            (input.size() <= EXPONENTIAL).then_some(&NO_MEMO)
        }
    }

    /// Overflow or an infinity, if that is why the answer to `input` is wrong.
    fn mistake_in_number(
        &mut self,
        input: &Input,
        given: &Answer,
    ) -> Result<Option<&'static Mistake>> {
        let (Answer::Number(right), &Answer::Number(given)) =
            (self.target.answer(input), given)
        else {
            return Ok(None);
        };
        let shown = evidence::mistake_in_number(input, right, given);
        if shown.is_none()
            && i32::try_from(given).is_ok()
            && let Some(scaled) = evidence::scaled_down(input, right)
            && self.fault_alone(&scaled)?.is_none()
        {
            return Ok(Some(&OVERFLOW));
        }
        Ok(shown)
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
        let most = (COMMONEST * sample.len() as f64) as usize;
        slips >= SLIPS && answers.iter().counts().values().all(|&n| n <= most)
    }
}
