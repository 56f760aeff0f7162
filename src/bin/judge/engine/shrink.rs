//! Makes a failing input simpler, for as long as it still fails.

use super::{Failure, Fault, Tester};
use anyhow::Result;
use std::{collections::HashSet, mem::discriminant, time::Duration};
use stone_game::problems::record::{Input, Limits};

/// Each crash costs a new process, so a crash gets only this many tries.
const CRASHES: usize = 40;

impl Tester<'_> {
    /// Replaces `failure`'s input by a simpler one that fails in the same way.
    pub fn shrink(
        &mut self,
        failure: &mut Failure,
        limits: &Limits,
    ) -> Result<()> {
        let kind = discriminant(&failure.fault);
        let is_alike = |fault: &Fault| discriminant(fault) == kind;
        let mut tries = match failure.fault {
            Fault::Slow(_) | Fault::OutOfMemory => return Ok(()),
            Fault::Crash(_) => CRASHES,
            Fault::Wrong(_) => self.effort.shrinking,
        };
        let mut best = failure.input.clone();
        let mut tried = HashSet::from([best.clone()]);
        'simpler: loop {
            for input in best.simpler(limits) {
                if !self.suits_the_alternatives(&input)
                    || !tried.insert(input.clone())
                {
                    continue;
                }
                let cost = self.cost(&input);
                if cost > tries || !self.has_time_for(Duration::ZERO) {
                    break;
                }
                tries -= cost;
                match self.fault(&input)? {
                    Some(Fault::Slow(_) | Fault::OutOfMemory) => break,
                    Some(fault) if is_alike(&fault) => {
                        best = input;
                        continue 'simpler;
                    }
                    _ => {}
                }
            }
            break;
        }
        if best != failure.input
            && let Some(fault) = self.fault_alone(&best)?.filter(is_alike)
        {
            (failure.input, failure.fault) = (best, fault);
        }
        Ok(())
    }

    /// Tries are counted, not seconds, so that the result is always the same. A
    /// large input counts as several.
    fn cost(&self, input: &Input) -> usize {
        1 + (4 * input.size() / self.target.problem.heavy_from).min(20)
    }
}
