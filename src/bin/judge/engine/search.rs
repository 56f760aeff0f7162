//! Finds the first input that fails, and whether it alone is to blame.

use super::tester::Pass;
use super::{Failure, Fault, Printed, Shape, Tester, Trigger};
use anyhow::Result;
use itertools::{Itertools, chain};
use std::time::Duration;
use stone_game::problems::record::{Input, Limits};

impl Tester<'_> {
    /// The cases that pass, up to the first failure, which is made as small as
    /// `limits` allow. Once the solution's runs have used up the `budget`, only
    /// one case of each size is tried.
    pub fn search(
        &mut self,
        cases: &[Input],
        limits: &Limits,
        budget: Duration,
    ) -> Result<(Vec<Pass>, Option<Failure>)> {
        let mut passes: Vec<Pass> = Vec::new();
        self.runner.restart();
        for input in cases {
            let is_spared = passes.last().is_some_and(|last| {
                last.input.size() == input.size()
                    && self.runner.spent() + last.response.usage.time >= budget
            });
            if is_spared || !self.suits_the_alternatives(input) {
                continue;
            }
            match self.attempt(input)? {
                Ok(pass) => passes.push(pass),
                Err(fault) => {
                    let earlier =
                        passes.iter().map(|it| &it.input).collect_vec();
                    let failure =
                        self.explain(&earlier, input, fault, limits)?;
                    return Ok((passes, Some(failure)));
                }
            }
            self.reached = self.reached.max(input.size());
        }
        Ok((passes, None))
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
