//! Tests a solution whose answers say nothing, by the numbers that it compares.
//!
//! To call a right solution lucky is the worst outcome. So one comparison is
//! enough to prove a solution right, but to count against it, that comparison
//! must plainly be the one that decides its answer.

use super::diagnose::Sample;
use super::trial::Pass;
use super::{Doubt, Fault, Outcome, Response, Trial};
use anyhow::Result;
use itertools::Itertools;
use stone_game::problems::record::{Luck, Solver, View};

/// A solution may have a shortcut for inputs up to this size.
const TRIVIAL: usize = 4;

impl Trial<'_> {
    /// The outcome for a solution that gave these right answers to every case.
    pub fn look_into(&mut self, passes: &[Pass]) -> Result<Outcome> {
        let Some(luck) = self.luck() else { return Ok(Outcome::Right(None)) };
        let decision = &self.brief.decision;
        if decision.is_constant {
            return Ok(Outcome::Unproven(Doubt::Constant));
        }
        let always_made = (0..decision.comparisons.len()).filter(|&watched| {
            let mut larger =
                passes.iter().filter(|it| it.input.size() > TRIVIAL);
            larger.all(|pass| sides(&pass.response, watched).is_some())
        });
        let always_made = always_made.collect_vec();
        let showing = |value: &dyn Fn(&Pass) -> i64| {
            let shows =
                |&&watched: &&usize| shows(luck, passes, watched, value);
            always_made.iter().find(shows).copied()
        };

        if let Some(watched) = showing(&|pass| pass.value) {
            return Ok(Outcome::Right(Some(
                decision.comparisons[watched].clone(),
            )));
        }
        let mut shortcuts = luck.shortcut_values.iter();
        if shortcuts.any(|value| showing(&|it| value(&it.input)).is_some()) {
            return Ok(Outcome::Unproven(Doubt::Shortcut));
        }
        let deciding =
            always_made.iter().filter(|&&it| self.decides(passes, it));
        match deciding.exactly_one().ok() {
            Some(&watched) => self.accuse(luck, passes, watched),
            None => Ok(Outcome::Unproven(Doubt::Opaque)),
        }
    }

    /// The fault, if no view of the watched comparison shows the true value.
    pub fn wrong_numbers(&self, pass: &Pass, watched: usize) -> Option<Fault> {
        let sides = sides(&pass.response, watched)?;
        let mut views = self.luck()?.views.iter();
        let is_right = views.any(|view| view(&pass.input, pass.value, sides));
        (!is_right).then_some(Fault::Compared(sides))
    }

    /// Whether the watched comparison shows `value` on all of `sample`.
    pub fn compares_like(
        &self,
        value: Solver,
        watched: usize,
        sample: &Sample,
    ) -> bool {
        let made = sample.iter().filter_map(|(input, response)| {
            Some((input, value(input), sides(response, watched)?))
        });
        let made = made.collect_vec();
        let fits = |view: &View| {
            let shows = |change: fn([f64; 2]) -> [f64; 2]| {
                made.iter()
                    .all(|&(it, value, sides)| view(it, value, change(sides)))
            };
            // A view that needs only the smaller side, such as the 0 of
            // `margin > 0`, would fit any solution.
            shows(|sides| sides) && !shows(|[a, b]| [a.min(b), f64::NAN])
        };
        self.luck().is_some_and(|luck| luck.views.iter().any(fits))
    }

    /// How to see into the solution, if its answers say nothing.
    fn luck(&self) -> Option<&'static Luck> {
        let problem = self.target.problem;
        problem.luck.filter(|_| self.target.form == problem.asks_for)
    }

    /// Whether the watched comparison is how the solution decides.
    fn decides(&self, passes: &[Pass], watched: usize) -> bool {
        let comparison = &self.brief.decision.comparisons[watched];
        let larger = passes.iter().filter(|pass| pass.input.size() > TRIVIAL);
        let made = larger.filter_map(|pass| {
            Some((pass.input.size(), pass.response.seen[watched]?))
        });
        let made = made.collect_vec();

        let is_made_once = made.iter().all(|(_, seen)| seen.count == 1);
        let mut results =
            made.iter().map(|(_, it)| comparison.result(it.sides));
        let depends_on_the_piles = (made.iter().tuple_windows())
            .any(|(a, b)| a.0 == b.0 && a.1.sides != b.1.sides);
        // Against some other constant, the number is a code or a ratio.
        let has_a_threshold = [0, 1].into_iter().any(|side| {
            let mut numbers = made.iter().map(|(_, seen)| seen.sides[side]);
            let constant = numbers.all_equal_value().ok();
            constant.is_some_and(|it| ![-1.0, 0.0, 1.0].contains(&it))
        });
        comparison.stands_alone
            && is_made_once
            && results.all_equal()
            && depends_on_the_piles
            && !has_a_threshold
    }

    /// Looks for a small input on which the deciding comparison goes wrong.
    fn accuse(
        &mut self,
        luck: &Luck,
        passes: &[Pass],
        watched: usize,
    ) -> Result<Outcome> {
        let cases = passes.iter().map(|pass| pass.input.clone()).collect_vec();
        self.watched = Some(watched);
        let failure = self.search(&cases, &(self.target.problem.limits)());
        self.watched = None;
        let Some(failure) =
            failure?.filter(|it| matches!(it.fault, Fault::Compared(_)))
        else {
            return Ok(Outcome::Unproven(Doubt::Opaque));
        };
        // Its numbers may be right in some way that no view knows.
        if failure.input.is_short() && self.is_right_where_open(luck)? {
            return Ok(Outcome::Unproven(Doubt::Opaque));
        }
        let comparison = self.brief.decision.comparisons[watched].clone();
        Ok(Outcome::Lucky(comparison, failure))
    }

    /// Whether every answer is right on inputs where the answer does vary.
    fn is_right_where_open(&mut self, luck: &Luck) -> Result<bool> {
        let problem = self.target.problem;
        self.runner.restart();
        for input in problem.cases_within(&(luck.open_inputs)(), self.effort) {
            if self.fault(&input)?.is_some() {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// The numbers that a comparison last compared, if it was made.
fn sides(response: &Response, watched: usize) -> Option<[f64; 2]> {
    Some((*response.seen.get(watched)?)?.sides)
}

/// Whether one view of a comparison shows `value`, wherever it was made.
fn shows(
    luck: &Luck,
    passes: &[Pass],
    watched: usize,
    value: &dyn Fn(&Pass) -> i64,
) -> bool {
    luck.views.iter().any(|view| {
        passes.iter().all(|pass| {
            let sides = sides(&pass.response, watched);
            sides.is_none_or(|sides| view(&pass.input, value(pass), sides))
        })
    })
}
