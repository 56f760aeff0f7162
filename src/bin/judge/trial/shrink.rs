//! Makes a failing row shorter and its piles smaller, while it still fails.

use super::{Failure, Fault, Trial};
use crate::games::{Row, limits::Limits};
use anyhow::Result;
use std::{collections::HashSet, iter, mem::discriminant};

/// A row longer than this is cut only at its ends, and keeps its piles.
const READABLE: usize = 40;

impl Trial<'_> {
    /// Replaces `failure`'s row by a simpler one that fails in the same way.
    pub(super) fn shrink(
        &mut self,
        failure: &mut Failure,
        limits: &Limits,
    ) -> Result<()> {
        let kind = discriminant(&failure.fault);
        let alike = |fault: &Fault| discriminant(fault) == kind;
        let mut budget = match failure.fault {
            Fault::Slow(_) => return Ok(()),
            Fault::Wrong(_) => self.effort.shrinking,
            // Each crash costs a new process.
            Fault::Crash(_) => self.effort.shrinking.min(40),
        };
        let mut best = failure.row.clone();
        let mut tried = HashSet::new();
        'simpler: loop {
            for row in simpler(&best).iter().filter_map(|row| limits.fit(row)) {
                if size(&row) >= size(&best) || !tried.insert(row.clone()) {
                    continue;
                }
                // The budget counts rows, not seconds, so the result is always
                // the same. A very long row counts as several.
                let cost = 1 + row.len() / 500;
                let Some(left) = budget.checked_sub(cost) else { break };
                budget = left;
                match self.fault(&row)? {
                    Some(Fault::Slow(_)) => break,
                    Some(fault) if alike(&fault) => {
                        best = row;
                        continue 'simpler;
                    }
                    _ => {}
                }
            }
            break;
        }
        if best != failure.row
            && let Some(fault) = self.fault_alone(&best)?.filter(alike)
        {
            (failure.row, failure.fault) = (best, fault);
        }
        Ok(())
    }
}

fn size(row: &[i32]) -> (usize, u64) {
    (row.len(), row.iter().map(|&pile| u64::from(pile.unsigned_abs())).sum())
}

/// Rows like `row` but simpler, with the boldest changes first.
fn simpler(row: &[i32]) -> Vec<Row> {
    let n = row.len();
    let without =
        |at: usize, cut: usize| [&row[..at], &row[at + cut..]].concat();
    let mut rows = Vec::new();
    let halves = iter::successors(Some(n.next_power_of_two()), |c| Some(c / 2));
    for cut in halves.take_while(|&cut| cut > 0).filter(|&cut| cut < n) {
        rows.extend([without(n - cut, cut), without(0, cut)]);
    }
    if n > READABLE {
        return rows;
    }
    for cut in [2, 1] {
        rows.extend((1..n.saturating_sub(cut)).map(|at| without(at, cut)));
    }
    // A round number is easier to read than a smaller one that is not.
    let changes: [fn(i32) -> i32; 3] = [|_| 1, |pile| pile % 10, round];
    for change in changes {
        rows.push(row.iter().copied().map(change).collect());
        for at in (0..n).filter(|&at| row[at].abs() > 9) {
            rows.push(
                [&row[..at], &[change(row[at])], &row[at + 1..]].concat(),
            );
        }
    }
    rows
}

/// `pile`, with zeros for all but its first digit.
fn round(pile: i32) -> i32 {
    let unit = 10_i32.pow(pile.abs().max(1).ilog10());
    pile / unit * unit
}
