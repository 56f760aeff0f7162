//! How long a solution may take: on one input, as its input grows, and in all.

use super::tester::Pass;
use super::{Allowance, Reply, Slowness, Tester};
use anyhow::Result;
use std::time::Duration;
use stone_game::problems::record::{Argument, Input, Limits};

/// The time that all the runs of one solution may take together.
pub const BUDGET: Duration = Duration::from_secs(60);

/// Growth is measured against an input that is this many times smaller.
pub const SCALE: usize = 8;

/// A power too many multiplies the growth by [`SCALE`]. Missing the cache may
/// multiply a right solution's by less than this.
const EXCESS: f64 = 4.5;

/// A list of this length is set in order to rule out quadratic time.
const HUGE: usize = 10_000;

/// A shorter time cannot be measured well enough to be held against anyone.
const MEASURABLE: Duration = Duration::from_millis(100);

/// A growth counts only if the best of so many timings shows it.
const TIMINGS: usize = 3;

impl Tester<'_> {
    /// How much time `input` deserves.
    pub fn allowance(&self, input: &Input) -> Allowance {
        let is_heavy = input.size() >= self.target.problem.heavy_from;
        if input.is_short() {
            Allowance::Short
        } else if is_heavy && input.list().len() < HUGE {
            Allowance::Heavy
        } else {
            Allowance::Usual
        }
    }

    /// Whether the budget has room for a run that takes `time`.
    pub fn has_time_for(&self, time: Duration) -> bool {
        self.runner.spent() + time < BUDGET
    }

    /// Whether a slow pass is slow by a whole power of its size, and not by a
    /// constant factor, which a fast language or machine would hide.
    pub fn excessive_growth(
        &mut self,
        pass: &Pass,
        limits: &Limits,
    ) -> Result<Option<Slowness>> {
        let list = pass.input.list();
        let tolerated =
            if list.len() < HUGE { self.spec.time_limit } else { MEASURABLE };
        let start = Argument::List(list[..list.len() / SCALE].into());
        let mut large = pass.response.usage.time;
        let smaller = (large > tolerated).then(|| pass.input.with(0, start));
        let Some(smaller) = smaller.and_then(|it| limits.fit(it)) else {
            return Ok(None);
        };
        let steps = |input: &Input| {
            (self.target.problem.steps)(input.size() as u64).max(1) as f64
        };
        let most = EXCESS * steps(&pass.input) / steps(&smaller);

        let mut small = Duration::MAX;
        for _ in 0..TIMINGS {
            small = small.min(self.time_of(&smaller)?.unwrap_or(small));
        }
        let is_excessive = |large: Duration| {
            large > tolerated && large.div_duration_f64(small) > most
        };
        // A runtime's warming up may slow one run, but not by seconds.
        for _ in 1..TIMINGS {
            if is_excessive(large) && large < self.spec.time_limit {
                large = large.min(self.time_of(&pass.input)?.unwrap_or(large));
            }
        }
        Ok(is_excessive(large).then_some(Slowness::Growing { small, large }))
    }

    fn time_of(&mut self, input: &Input) -> Result<Option<Duration>> {
        Ok(match self.ask(input)? {
            Reply::Answered(response) => Some(response.usage.time),
            _ => None,
        })
    }
}
