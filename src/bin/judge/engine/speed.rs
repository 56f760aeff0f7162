//! How long a solution may take on one input, and the judge on all of them.
//! Only the first of these can make a solution slow.

use super::{Allowance, Tester};
use std::time::Duration;
use stone_game::problems::record::Input;

/// Once a solution's runs have taken this long, it is tried on fewer inputs.
pub const BUDGET: Duration = Duration::from_secs(60);

/// A list of this length is set in order to rule out quadratic time.
pub(super) const HUGE: usize = 10_000;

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
}
