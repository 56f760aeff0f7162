//! Tests a solution whose answer is the same on every input within the limits.
//!
//! First it gets the *open* cases, which break a promise so that either player
//! may win. If it names every winner, it is right, however it decides.
//!
//! If not, it may only lean on that promise. So a copy is run which records the
//! two sides of a comparison, and negates its result. The solution is right if
//! the copy's answers are all negated too, the *gap* between the sides is a
//! linear function of the true value, and the result changes with the winner.

use super::tester::Pass;
use super::{Basis, Comparison, Failure, Fault, Outcome, Response, Tester};
use anyhow::Result;
use itertools::{Itertools, chain};
use std::time::Duration;
use stone_game::problems::record::{
    Answer, AnswerForm, Input, Luck, Mistake, Solver,
};

/// A solution may have a shortcut for inputs up to this size.
const TRIVIAL: usize = 4;

/// Each copy costs a build, so only this many comparisons are watched.
const COPIES: usize = 3;

/// An input, and the two numbers that a comparison compared on it.
type Observation<'a> = (&'a Input, [f64; 2]);

/// A copy's responses, with their inputs.
type Responses<'a> = [(&'a Input, Response)];

impl Tester<'_> {
    /// The outcome for a solution that gave these right answers to every case.
    pub fn rule_out_luck(&mut self, passes: &[Pass]) -> Result<Outcome> {
        let problem = self.target.problem;
        let luck =
            problem.luck.filter(|_| self.target.form == problem.asks_for);
        let Some(luck) = luck else { return Ok(Outcome::Right) };
        let open = (luck.open_cases)();
        // These alone can show it to be right, so none is spared.
        let (_, failure) =
            self.search(&open, &(luck.open_inputs)(), Duration::MAX)?;
        let Some(mut failure) = failure else {
            return Ok(Outcome::RightWhereOpen(open.len()));
        };
        if self.spec.decision.is_constant {
            return Ok(Outcome::Accepted(Basis::Constant, failure));
        }

        let won =
            open.iter().filter(|it| it.is_short() && (problem.solve)(it) > 0);
        let inputs =
            chain(passes.iter().map(|it| &it.input), won).collect_vec();
        let comparisons = 0..self.spec.decision.comparisons.len();
        for watched in comparisons.rev().take(COPIES) {
            let responses = self.runner.ask_copy(watched, &inputs)?;
            let all = inputs.iter().copied().zip(responses).collect_vec();
            let Some(within) = all.get(..passes.len()) else { continue };
            // Numbers that are perfect with the promise broken do not lean on it.
            let is_to_blame = matches!(failure.fault, Fault::Wrong(_))
                && all.len() == inputs.len()
                && self.shows(&all, watched, problem.solve);
            if let Some(basis) =
                self.basis(luck, within, watched, is_to_blame, &mut failure)
            {
                return Ok(Outcome::Accepted(basis, failure));
            }
        }
        Ok(Outcome::Accepted(Basis::Unseen, failure))
    }

    /// What the watched comparison shows of the solution, if anything. A known
    /// mistake in its numbers is added to `failure`.
    fn basis(
        &self,
        luck: &Luck,
        responses: &Responses,
        watched: usize,
        is_to_blame: bool,
        failure: &mut Failure,
    ) -> Option<Basis> {
        let solve = self.target.problem.solve;
        let comparisons = &self.spec.decision.comparisons;
        let comparison = comparisons[watched].clone();
        let observed = observations(responses, watched)?;
        let mut shortcuts = luck.shortcut_values.iter();
        if shortcuts.any(|&value| self.misfit(&observed, value).is_none()) {
            return Some(Basis::Shortcut);
        }
        if is_to_blame {
            return Some(Basis::WrongTest(comparison));
        }
        if !self.is_negated(responses) {
            return None;
        }
        if let Some(&(input, sides)) = self.misfit(&observed, solve) {
            if !may_be_scores(&observed) {
                return None;
            }
            failure.mistake = self.mistake_in(&observed).or(failure.mistake);
            return Some(Basis::WrongNumbers(comparison, input.clone(), sides));
        }
        let line = Line::through(&observed, solve);
        if !line.is_ok_and(|line| turns_with_the_winner(&comparison, line)) {
            return Some(Basis::WrongTest(comparison));
        }
        // A second test of the same number may undo the first.
        let mut others = (0..comparisons.len()).filter(|&it| it != watched);
        let is_tested_twice = others.any(|it| self.shows(responses, it, solve));
        (!is_tested_twice).then_some(Basis::Sound(comparison))
    }

    /// Whether negating the comparison negated the answer, so that it decides.
    fn is_negated(&self, responses: &Responses) -> bool {
        let mut larger = responses.iter().filter(|it| it.0.size() > TRIVIAL);
        larger.all(|(_, response)| {
            self.spec.read(self.target, &response.answer)
                == Answer::YesNo(false)
        })
    }

    /// Whether a comparison is always made, and its gap follows `value`.
    fn shows(
        &self,
        responses: &Responses,
        index: usize,
        value: Solver,
    ) -> bool {
        let observed = observations(responses, index);
        observed.is_some_and(|it| self.misfit(&it, value).is_none())
    }

    /// The observation at which the gap stops following `value`, in whichever
    /// form, such as a margin or a score, it follows that for longest.
    fn misfit<'a, 'b>(
        &self,
        observed: &'a [Observation<'b>],
        value: Solver,
    ) -> Option<&'a Observation<'b>> {
        let followed = |form: &&AnswerForm| {
            let number =
                |input: &Input| match (form.express)(input, value(input)) {
                    Answer::Number(number) => number,
                    _ => unreachable!("a problem's `numbers` are numbers"),
                };
            Line::through(observed, number).err().unwrap_or(observed.len())
        };
        observed.get(self.target.problem.numbers.iter().map(followed).max()?)
    }

    /// The one known mistake whose numbers these are, on short inputs.
    fn mistake_in(&self, observed: &[Observation]) -> Option<&'static Mistake> {
        let problem = self.target.problem;
        let short = &observed[..observed.partition_point(|it| it.0.is_short())];
        self.misfit(short, problem.solve)?;
        let mistakes = problem.mistakes.iter();
        let found = mistakes.filter(|it| self.misfit(short, it.1).is_none());
        found.map(|(mistake, _)| *mistake).dedup().exactly_one().ok()
    }
}

/// What a comparison compared, if it was made just once on each input but the
/// trivial ones.
fn observations<'a>(
    responses: &Responses<'a>,
    index: usize,
) -> Option<Vec<Observation<'a>>> {
    let mut observed = Vec::new();
    for (input, response) in responses {
        match response.seen[index] {
            Some(seen) if seen.count == 1 => {
                observed.push((*input, seen.sides))
            }
            None if input.size() <= TRIVIAL => {}
            _ => return None,
        }
    }
    Some(observed)
}

/// Whether numbers that are not those of perfect play were meant to be. A test
/// of the count is not, nor one of a ratio against a constant such as 0.5.
fn may_be_scores(observed: &[Observation]) -> bool {
    let mut pairs = observed.iter().tuple_windows();
    let depends_on_the_piles =
        pairs.any(|(a, b)| a.0.size() == b.0.size() && gap(a) != gap(b));
    let is_a_strange_constant = |side: usize| {
        let constant = observed.iter().map(|it| it.1[side]).all_equal_value();
        constant.is_ok_and(|it| ![-1.0, 0.0, 1.0].contains(&it))
    };
    depends_on_the_piles && !(0..2).any(is_a_strange_constant)
}

/// Whether the narrowest win gives one result, and every loss the other. Two
/// losses are needed, since `!=` tells just one number from the rest.
fn turns_with_the_winner(comparison: &Comparison, line: Line) -> bool {
    let result = |value| comparison.result(line.at(value));
    let (wins, losses) = ([1, 3].map(result), [-1, -3].map(result));
    !comparison.drops_sign && wins.iter().all(|win| !losses.contains(win))
}

fn gap((_, [left, right]): &Observation) -> f64 {
    left - right
}

/// A comparison's gap, as a linear function of some number.
#[derive(Clone, Copy)]
struct Line {
    slope: f64,
    intercept: f64,
}

impl Line {
    /// The sloping line that every observation lies on, or else the index of
    /// the first that is off the line through the earlier ones.
    fn through(
        observed: &[Observation],
        number: impl Fn(&Input) -> i64,
    ) -> Result<Line, usize> {
        let points = || observed.iter().map(|it| (number(it.0), gap(it)));
        let (x0, y0) = points().next().ok_or(0_usize)?;
        let (second, (x1, y1)) =
            points().find_position(|it| it.0 != x0).ok_or(0_usize)?;
        let slope = (y1 - y0) / (x1 - x0) as f64;
        let line = Line { slope, intercept: y0 - slope * x0 as f64 };
        let is_on = |x, y: f64| (line.at(x) - y).abs() < slope.abs() / 100.0;
        match points().position(|(x, y)| !is_on(x, y)) {
            None => Ok(line),
            Some(_) if slope == 0.0 => Err(second),
            Some(index) => Err(index),
        }
    }

    fn at(self, number: i64) -> f64 {
        self.slope * number as f64 + self.intercept
    }
}
