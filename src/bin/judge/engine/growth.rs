//! Whether a right solution's time grows by a whole power too fast, which a
//! fast language or machine may hide. It rests on timings, so it is never more
//! than a note.

use super::speed::HUGE;
use super::tester::Pass;
use super::{Growth, Reply, Tester};
use anyhow::Result;
use std::time::Duration;
use stone_game::problems::record::{Input, Limits};

/// Growth is measured against inputs that are this many times smaller.
const SCALES: [usize; 2] = [8, 16];

/// A power too many multiplies the growth by up to the scale. Missing the cache
/// seldom multiplies it by this much,
const EXCESS: f64 = 4.0;
/// or by this much on a [`HUGE`] list, whose solutions have no large table.
const EXCESS_IF_HUGE: f64 = 3.0;

/// A shorter time cannot be measured well enough.
const MEASURABLE: Duration = Duration::from_millis(50);

/// A small input's time is the best of so many timings.
const TIMINGS: usize = 5;

impl Tester<'_> {
    /// The growth up to the `slowest` of the `passes`, if that is too steep.
    pub fn steep_growth(
        &mut self,
        slowest: &Pass,
        passes: &[Pass],
        limits: &Limits,
    ) -> Result<Option<Growth>> {
        let steps = self.target.problem.steps;
        let steps = |input: &Input| steps(input.size() as u64).max(1) as f64;
        let times = passes.iter().map(|pass| pass.response.usage.time);
        let quickest = times.min().unwrap_or_default();
        let mut large = slowest.response.usage.time;
        let is_huge = slowest.input.list().len() >= HUGE;
        let excess = if is_huge { EXCESS_IF_HUGE } else { EXCESS };

        for scale in SCALES {
            let smaller = slowest.input.cut_to(slowest.input.size() / scale);
            let Some(smaller) = limits.fit(smaller) else { continue };
            let most = excess * steps(&slowest.input) / steps(&smaller);
            let is_steep = |small: Duration, large: Duration| {
                large > MEASURABLE && large.div_duration_f64(small) > most
            };
            // Where a start takes most of the time, no timing could show it.
            if !is_steep(quickest, large) {
                continue;
            }
            let small = self.best_time(&smaller, TIMINGS)?;
            // A runtime's warming up may have slowed the large input.
            if is_steep(small, large) && self.has_time_for(large) {
                large = large.min(self.best_time(&slowest.input, 1)?);
            }
            if is_steep(small, large) {
                let factor = large.div_duration_f64(small);
                return Ok(Some(Growth { scale, factor }));
            }
        }
        Ok(None)
    }

    /// The least time that `input` takes in so many `timings`.
    fn best_time(&mut self, input: &Input, timings: usize) -> Result<Duration> {
        let mut best = Duration::MAX;
        for _ in 0..timings {
            let Reply::Answered(response) = self.ask(input)? else { break };
            best = best.min(response.usage.time);
        }
        Ok(best)
    }
}
