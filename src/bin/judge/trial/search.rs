//! Finds the first row that fails, and whether that row alone is to blame.

use super::{Failure, Fault, Occasion, Trial};
use crate::games::{Row, limits::Limits};
use anyhow::Result;
use itertools::Itertools;

impl Trial<'_> {
    /// The first failure on `rows`, made as small as `limits` allow.
    pub(super) fn search(
        &mut self,
        rows: &[Row],
        limits: &Limits,
    ) -> Result<Option<Failure>> {
        self.runner.restart();
        for (done, row) in rows.iter().enumerate() {
            let (count, piles) = (rows.len(), row.len());
            self.progress.set_message(format!(
                ": row {} of {count}, with {piles} piles",
                done + 1
            ));
            if let Some(fault) = self.fault(row)? {
                self.progress.set_message(": looking into a failure");
                let mut failure = self.isolate(&rows[..done], row, fault)?;
                if let Occasion::Always = failure.occasion {
                    self.shrink(&mut failure, limits)?;
                    failure.mistake = self.diagnose(&failure, limits)?;
                }
                return Ok(Some(failure));
            }
            self.reached = self.reached.max(piles);
        }
        Ok(None)
    }

    /// Finds what it takes to make `row` fail again.
    fn isolate(
        &mut self,
        earlier: &[Row],
        row: &Row,
        fault: Fault,
    ) -> Result<Failure> {
        let reached = self.reached;
        let failure = |fault, occasion| {
            let row = row.clone();
            Ok(Failure { row, fault, occasion, reached, mistake: None })
        };
        // A late call has already been made again, alone.
        if let Fault::Slow(_) = fault {
            return failure(fault, Occasion::Always);
        }
        if let Some(fault) = self.fault_alone(row)? {
            return failure(fault, Occasion::Always);
        }
        if self.runner.solution.function.is_none() {
            return failure(fault, Occasion::Once);
        }
        let suspects =
            earlier.iter().rev().take(4).chain(earlier.iter().take(2));
        for suspect in suspects.unique() {
            if let Some(fault) = self.fault_after([suspect], row)? {
                return failure(fault, Occasion::After(suspect.clone()));
            }
        }
        match self.fault_after(earlier, row)? {
            Some(fault) => failure(fault, Occasion::AfterMany),
            None => failure(fault, Occasion::Once),
        }
    }

    /// How `row` fails in a process that has been asked only `earlier`.
    fn fault_after<'r>(
        &mut self,
        earlier: impl IntoIterator<Item = &'r Row>,
        row: &Row,
    ) -> Result<Option<Fault>> {
        self.runner.restart();
        for row in earlier {
            self.runner.ask(row)?;
        }
        self.fault(row)
    }
}
