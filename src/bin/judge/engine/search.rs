//! Finds the first input that fails, and whether it alone is to blame.

use super::{Failure, Fault, Printed, Shape, Trial, Trigger};
use anyhow::Result;
use itertools::{Itertools, chain};
use stone_game::problems::record::{Input, Limits};

impl Trial<'_> {
    /// The first failure on `cases`, made as small as `limits` allow.
    pub fn search(
        &mut self,
        cases: &[Input],
        limits: &Limits,
    ) -> Result<Option<Failure>> {
        let suitable = cases.iter().filter(|it| self.suits_the_rivals(it));
        let cases = suitable.collect_vec();
        self.runner.restart();
        self.passes.clear();
        for (done, &input) in cases.iter().enumerate() {
            let fault = match self.attempt(input)? {
                Ok(pass) => {
                    self.passes.push(pass);
                    continue;
                }
                Err(fault) => fault,
            };
            let (fault, trigger) =
                self.isolate(&cases[..done], input, fault)?;
            let mut failure = Failure {
                input: input.clone(),
                fault,
                trigger,
                reached: cases[..done].last().map_or(0, |it| it.size()),
                mistake: None,
                printed: Printed::default(),
            };
            if failure.trigger == Trigger::Alone {
                self.shrink(&mut failure, limits)?;
                failure.mistake = self.diagnose(&failure, limits)?;
            }
            return Ok(Some(failure));
        }
        Ok(None)
    }

    /// Finds what it takes to make `input` fail again.
    fn isolate(
        &mut self,
        earlier: &[&Input],
        input: &Input,
        fault: Fault,
    ) -> Result<(Fault, Trigger)> {
        // Waiting for it again would double the reader's wait.
        if let Fault::Slow(_) = fault {
            return Ok((fault, Trigger::Alone));
        }
        if let Some(fault) = self.fault_alone(input)? {
            return Ok((fault, Trigger::Alone));
        }
        if self.brief.shape == Shape::Program {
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
