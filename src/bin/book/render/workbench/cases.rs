//! Chooses which of the judge's cases a page tries.
//!
//! A page has every size and every case that was made for a purpose. It has
//! fewer of the rest, since one request to a compile service must hold them
//! all, and since Python in a browser is slow.

use super::runs;
use itertools::{Itertools, chain};
use std::collections::HashSet;
use stone_game::problems::Problem;
use stone_game::problems::record::cases::{Effort, extremes, sample};
use stone_game::problems::record::{Input, Kind, Limits};

/// The most ordinary cases of one size, within the limits and beyond them.
const WITHIN: usize = 30;
const BEYOND: usize = 3;
/// How many easy cases there are of each size.
const EASY: usize = 8;
/// A mistake is told from a slip by this many wrong answers.
const EVIDENCE: usize = 5;
/// The steps that a quick runner, and a slow one, may spend on one size.
const QUICK_STEPS: u64 = 20_000_000;
const SLOW_STEPS: u64 = 60_000;
/// The most steps that a slow runner may spend on one case.
const SLOW_REACH: u64 = 600_000;
/// The most characters in all the long inputs, so that a request stays under
/// a megabyte.
const LONG_TEXT: usize = 600_000;

/// A case that has been chosen.
pub struct Choice {
    pub input: Input,
    /// Whether a slow runner leaves it out.
    pub is_heavy: bool,
}

/// Short inputs of small values, on which the known mistakes can be replayed.
/// Each mistake is wrong on several of them.
pub fn easy(problem: &Problem) -> Vec<Input> {
    let all = sample(&(problem.limits)(), Effort::CALLS);
    let sizes = all.chunk_by(|a, b| a.size() == b.size());
    let firsts = sizes.flat_map(|group| group.iter().take(EASY));
    let evidence = problem.mistakes.iter().flat_map(|&(_, mistaken)| {
        let is_wrong = move |input: &&Input| {
            let answer = (problem.asks_for.express)(input, mistaken(input));
            answer != problem.answer(problem.asks_for, input)
        };
        all.iter().filter(is_wrong).take(EVIDENCE)
    });
    chain(firsts, evidence).unique().cloned().collect()
}

/// The cases within the problem's limits, the smallest first.
pub fn within_limits(problem: &Problem, easy: &[Input]) -> Vec<Choice> {
    let limits = (problem.limits)();
    let own = (problem.own_cases)(&limits).into_iter();
    let own = own.filter_map(|input| limits.fit(input));
    let special = chain(markers_and_extremes(problem, &limits), own);
    let special = special.chain(easy.iter().cloned()).collect_vec();
    let all = problem.cases_within(&limits, Effort::CALLS);
    let all = without_surplus(all, &special);
    let mut chosen = thin(problem, &all, &special, WITHIN);
    for choice in longest_for_slow_runners(problem) {
        chosen.retain(|other| other.input != choice.input);
        chosen.push(choice);
    }
    // A memo that is never cleared repeats its first answer. That is known for
    // what it is only if nobody would hit on that answer by chance.
    let leads = |input: &Input| {
        let is_large = |value: i64| value.abs() > input.size() as i64 + 1;
        easy.contains(input) && is_large((problem.solve)(input))
    };
    chosen.sort_by_cached_key(|it| (it.input.size(), !leads(&it.input)));
    chosen
}

/// A few cases within other `limits` than the problem's own.
pub fn beyond_limits(problem: &Problem, limits: &Limits) -> Vec<Choice> {
    let all = problem.cases_within(limits, Effort::CALLS);
    thin(problem, &all, &markers_and_extremes(problem, limits), BEYOND)
}

/// As many of `inputs`, which are sorted by size, as can be afforded.
pub fn affordable(problem: &Problem, inputs: &[Input]) -> Vec<Choice> {
    thin(problem, inputs, &[], inputs.len())
}

fn markers_and_extremes(problem: &Problem, limits: &Limits) -> Vec<Input> {
    let markers = (problem.marker_cases)().into_iter().map(|(input, _)| input);
    chain(markers, extremes(limits, problem.solve)).collect()
}

/// Every `special` input, and up to `most` others of each size.
fn thin(
    problem: &Problem,
    inputs: &[Input],
    special: &[Input],
    most: usize,
) -> Vec<Choice> {
    let special: HashSet<&Input> = special.iter().collect();
    let mut chosen = Vec::new();
    for group in inputs.chunk_by(|a, b| a.size() == b.size()) {
        let steps = (problem.steps)(group[0].size() as u64).max(1);
        let quota = |budget: u64| ((budget / steps) as usize).clamp(1, most);
        // Of long inputs, the most telling come first. Short ones are spread.
        let is_short = group[0].is_short();
        let stride = if is_short { group.len().div_ceil(most) } else { 1 };
        for (place, input) in group.iter().enumerate() {
            let fits = |budget| {
                let is_due = place % stride == 0;
                let is_ordinary = is_due && place / stride < quota(budget);
                is_ordinary || special.contains(input)
            };
            if fits(QUICK_STEPS) {
                let is_heavy = steps > SLOW_REACH || !fits(SLOW_STEPS);
                chosen.push(Choice { input: input.clone(), is_heavy });
            }
        }
    }
    chosen
}

/// `inputs`, less the long ones that cannot be written as runs or do not fit
/// in a request. The `special` ones have first claim, in their order.
fn without_surplus(mut inputs: Vec<Input>, special: &[Input]) -> Vec<Input> {
    let is_long = |input: &Input| input.list().len() > runs::LONG;
    let long = inputs.iter().filter(|input| is_long(input)).collect_vec();
    let claims = special.iter().filter(|input| long.contains(input));
    let mut room = LONG_TEXT;
    let mut kept = Vec::new();
    for input in chain(claims, long.iter().copied()).unique() {
        // A driver takes many equal items as one, with a count.
        let length = input.list().iter().dedup().join(",").len();
        if length <= room && runs::of(input.list()).is_some() {
            room -= length;
            kept.push(input.clone());
        }
    }
    inputs.retain(|input| !is_long(input) || kept.contains(input));
    inputs
}

/// If the full size is out of a slow runner's reach, then cases of the largest
/// size that is not, made as the judge makes those of the full size.
fn longest_for_slow_runners(problem: &Problem) -> Vec<Choice> {
    let mut limits = (problem.limits)();
    let is_in_reach =
        |&size: &usize| (problem.steps)(size as u64) <= SLOW_REACH;
    let sizes = (1..=limits.largest()).take_while(is_in_reach);
    let Some(reach) = sizes.last().filter(|&it| it < limits.largest()) else {
        return Vec::new();
    };
    match &mut limits.parameters[0].kind {
        Kind::Number(range) => *range = *range.start()..=reach as i32,
        Kind::List { count, .. } | Kind::Word(count) => {
            *count = *count.start()..=reach;
        }
    }
    let mut longest = problem.cases_within(&limits, Effort::CALLS);
    longest.retain(|input| input.size() == reach);
    thin(problem, &longest, &extremes(&limits, problem.solve), 1)
}
