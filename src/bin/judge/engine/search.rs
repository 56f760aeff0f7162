//! Finds the first input that fails, and whether it alone is to blame.

use super::tester::Pass;
use super::{Failure, Fault, Printed, Shape, Slowness, Tester, Trigger};
use anyhow::Result;
use itertools::{Itertools, chain};
use stone_game::problems::record::{Input, Limits};

impl Tester<'_> {
    /// The cases that pass, up to the first failure, which is made as small as
    /// `limits` allow.
    pub fn search(
        &mut self,
        cases: &[Input],
        limits: &Limits,
    ) -> Result<(Vec<Pass>, Option<Failure>)> {
        let suitable =
            cases.iter().filter(|it| self.suits_the_alternatives(it));
        let cases = suitable.collect_vec();
        let mut passes = Vec::new();
        self.runner.restart();
        for &input in &cases {
            match self.attempt_after(passes.last(), input, limits)? {
                Ok(pass) => {
                    self.reached = self.reached.max(input.size());
                    passes.push(pass);
                }
                Err(fault) => {
                    let earlier = &cases[..passes.len()];
                    let failure =
                        self.explain(earlier, input, fault, limits)?;
                    return Ok((passes, Some(failure)));
                }
            }
        }
        Ok((passes, None))
    }

    /// Tries `input`, if there is time for another case like the last. A right
    /// answer may still be too slow.
    fn attempt_after(
        &mut self,
        last: Option<&Pass>,
        input: &Input,
        limits: &Limits,
    ) -> Result<Result<Pass, Fault>> {
        let expected = last.map(|pass| pass.response.usage.time);
        if !self.has_time_for(expected.unwrap_or_default()) {
            return Ok(Err(Fault::Slow(Slowness::InAll)));
        }
        let result = self.attempt(input)?;
        if let Ok(pass) = &result
            && let Some(slowness) = self.excessive_growth(pass, limits)?
        {
            return Ok(Err(Fault::Slow(slowness)));
        }
        Ok(result)
    }

    /// All that can be learnt of a fault that came after the `earlier` cases.
    fn explain(
        &mut self,
        earlier: &[&Input],
        input: &Input,
        fault: Fault,
        limits: &Limits,
    ) -> Result<Failure> {
        let (fault, trigger) = self.isolate(earlier, input, fault)?;
        let mut failure = Failure {
            input: input.clone(),
            fault,
            trigger,
            reached: self.reached,
            mistake: None,
            printed: Printed::default(),
        };
        if failure.trigger == Trigger::Alone {
            self.shrink(&mut failure, limits)?;
            failure.mistake = self.diagnose(&failure, limits)?;
        }
        Ok(failure)
    }

    /// Finds what it takes to make `input` fail again.
    fn isolate(
        &mut self,
        earlier: &[&Input],
        input: &Input,
        fault: Fault,
    ) -> Result<(Fault, Trigger)> {
        // Waiting for it again would double the reader's wait.
        if let Fault::Slow(_) | Fault::OutOfMemory = fault {
            return Ok((fault, Trigger::Alone));
        }
        if let Some(fault) = self.fault_alone(input)? {
            return Ok((fault, Trigger::Alone));
        }
        if self.spec.shape == Shape::Program {
            return Ok((fault, Trigger::Chance));
        }
        let suspects =
            chain(earlier.iter().rev().take(4), earlier.iter().take(2));
        for &suspect in suspects.unique() {
            if let Some(fault) = self.fault_after(&[suspect], input)? {
                return Ok((fault, Trigger::After(suspect.clone())));
            }
        }
        Ok(match self.fault_after(earlier, input)? {
            Some(fault) => (fault, Trigger::AfterMany),
            None => (fault, Trigger::Chance),
        })
    }

    /// How `input` fails in a process that has been asked only `earlier`.
    fn fault_after(
        &mut self,
        earlier: &[&Input],
        input: &Input,
    ) -> Result<Option<Fault>> {
        self.runner.restart();
        for input in earlier {
            self.ask(input)?;
        }
        self.fault(input)
    }
}
