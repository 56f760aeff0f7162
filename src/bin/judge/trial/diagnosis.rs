//! Names the mistake behind a failure, when the evidence leaves no doubt.

use super::{Failure, Fault, Trial};
use crate::games::mistakes::{self, Mistake};
use crate::games::rows::{self, SHORT};
use crate::games::{limits::Limits, play::Rules};
use crate::running::Reply;
use anyhow::Result;
use itertools::Itertools;

/// An exponential solution gives out on a row no longer than this.
const EXPONENTIAL: usize = 66;

impl Trial<'_> {
    /// The known mistake that explains `failure`.
    pub(super) fn diagnose(
        &mut self,
        failure: &Failure,
        limits: &Limits,
    ) -> Result<Option<&'static Mistake>> {
        match &failure.fault {
            Fault::Crash(_) => Ok(None),
            Fault::Slow(_) => Ok(why_slow(failure)),
            Fault::Wrong(said) if self.overflows(&failure.row, said)? => {
                Ok(Some(&mistakes::OVERFLOW))
            }
            Fault::Wrong(_) => self.recognise(limits),
        }
    }

    /// Whether the wrong answer is the right one with its top bits lost, or
    /// comes right once the row is scaled down to a total that just fits.
    fn overflows(&mut self, row: &[i32], said: &str) -> Result<bool> {
        let most = i64::from(i32::MAX);
        let size: i64 = row.iter().map(|&pile| i64::from(pile).abs()).sum();
        let right = self.reading.express(row, self.game.rules().margin(row));
        if let (Ok(said), Ok(right)) = (said.parse::<i64>(), right.parse())
            && said.abs_diff(right) % (1 << 31) == 0
        {
            return Ok(size > most / 2);
        }
        if size <= most {
            return Ok(false);
        }
        let scale = |&pile: &i32| (i64::from(pile) * most / size) as i32;
        let scaled = row.iter().map(scale).collect_vec();
        // Scaling can lose a near tie, and with it a failure of another kind.
        let is_number = self.reading.is_number();
        let fits = said.parse::<i32>().is_ok();
        Ok(is_number && fits && self.fault_alone(&scaled)?.is_none())
    }

    /// Compares the answers on more short rows with those of each mistake.
    fn recognise(
        &mut self,
        limits: &Limits,
    ) -> Result<Option<&'static Mistake>> {
        if self.game.rules() != Rules::EitherEnd {
            return Ok(None);
        }
        let mut answers = Vec::new();
        for row in rows::sample(limits, self.effort) {
            let Reply::Said(said) = self.runner.ask(&row)? else {
                return Ok(None);
            };
            answers.push((row, said));
        }
        Ok(mistakes::recognise(self.reading, &answers))
    }
}

fn why_slow(failure: &Failure) -> Option<&'static Mistake> {
    let n = failure.row.len();
    let zeros = failure.row.iter().filter(|&&pile| pile == 0).count();
    if n <= SHORT {
        None
    } else if failure.reached >= n {
        (zeros + 1 >= n).then_some(&mistakes::ZERO_MARKER)
    } else {
        (n <= EXPONENTIAL).then_some(&mistakes::NO_MEMO)
    }
}
