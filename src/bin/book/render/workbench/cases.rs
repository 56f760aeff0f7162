//! Chooses which of the judge's cases a page tries.
//!
//! A page has every case that was made for a purpose. Of the rest, it has what
//! a [`Budget`] pays for, since one request to a compile service must hold them
//! all, and since Python in a browser is slow.

use super::runs;
use itertools::{Itertools, chain};
use std::collections::HashSet;
use stone_game::problems::Problem;
use stone_game::problems::record::cases::{Effort, extremes, sample};
use stone_game::problems::record::evidence::SLIPS;
use stone_game::problems::record::{Input, Kind, Limits};

/// What may be spent on one group of cases.
#[derive(Clone, Copy)]
struct Budget {
    cases: usize,
    /// The characters that their inputs take, in the page and in a request.
    characters: usize,
    /// The steps of a right solution.
    steps: u64,
    /// How many of those steps a slow runner takes.
    slow_steps: u64,
}

/// For the fixed cases of one size, within the limits.
const EACH_SIZE: Budget = Budget {
    cases: 24,
    characters: 30_000,
    steps: 20_000_000,
    slow_steps: 60_000,
};
/// The same, beyond the limits.
const EACH_SIZE_BEYOND: Budget = Budget { cases: 3, ..EACH_SIZE };
/// For all the drawn cases together, or for the open cases of one size.
const ANY_NUMBER: Budget = Budget { cases: usize::MAX, ..EACH_SIZE };

/// The most steps that a slow runner takes on one case, whatever its purpose.
const SLOW_REACH: u64 = 600_000;
/// The known mistakes are replayed on this many inputs of each short size.
const REPLAYS: usize = 8;

/// A case that has been chosen.
pub struct Choice {
    pub input: Input,
    /// Whether a slow runner leaves it out.
    pub is_heavy: bool,
    /// Whether the page is told each known mistake's answer to it.
    pub replays_mistakes: bool,
}

/// The cases within the problem's limits, the smallest first.
pub fn within_limits(problem: &Problem) -> Vec<Choice> {
    let limits = (problem.limits)();
    let replays = replays(problem, &limits);
    let own = (problem.own_cases)(&limits).into_iter();
    let own = own.filter_map(|input| limits.fit(input));
    let needed =
        chain!(markers_and_extremes(problem, &limits), own, replays.clone());
    let fixed = problem.cases_within(&limits, Effort::CALLS);
    let drawn = problem.drawn_after(&fixed, Effort::CALLS);
    let all = chain!(
        longest_for_slow_runners(problem),
        EACH_SIZE.for_each_size(problem, &fixed, &needed.collect()),
        ANY_NUMBER.choose(problem, &drawn, &HashSet::new()),
    );
    let all = all.unique_by(|it| it.input.clone()).update(|it| {
        it.replays_mistakes = replays.contains(&it.input);
    });
    all.sorted_by_key(|it| it.input.size()).collect()
}

/// A few cases within other `limits` than the problem's own.
pub fn beyond_limits(problem: &Problem, limits: &Limits) -> Vec<Choice> {
    let all = problem.cases_within(limits, Effort::CALLS);
    let needed = markers_and_extremes(problem, limits);
    EACH_SIZE_BEYOND.for_each_size(problem, &all, &needed)
}

/// As many of `inputs`, which are sorted by size, as can be afforded.
pub fn affordable(problem: &Problem, inputs: &[Input]) -> Vec<Choice> {
    ANY_NUMBER.for_each_size(problem, inputs, &HashSet::new())
}

impl Budget {
    /// Spends this much on each size of `inputs`, which are sorted by size.
    fn for_each_size(
        self,
        problem: &Problem,
        inputs: &[Input],
        needed: &HashSet<Input>,
    ) -> Vec<Choice> {
        let groups = inputs.chunk_by(|a, b| a.size() == b.size());
        groups.flat_map(|group| self.choose(problem, group, needed)).collect()
    }

    /// Those of a group that are `needed`, which are free, and the others for
    /// as long as something is left. So the last may overdraw the steps.
    fn choose(
        mut self,
        problem: &Problem,
        group: &[Input],
        needed: &HashSet<Input>,
    ) -> Vec<Choice> {
        // Of long inputs, the most telling come first. Short ones are spread.
        let is_short = group.iter().all(Input::is_short);
        let stride =
            if is_short { group.len().div_ceil(self.cases) } else { 1 };
        let mut chosen = Vec::new();
        let can_be_written = |input: &&Input| {
            input.list().len() <= runs::LONG || runs::of(input.list()).is_some()
        };
        for (place, input) in group.iter().filter(can_be_written).enumerate() {
            let mut is_heavy =
                (problem.steps)(input.size() as u64) > SLOW_REACH;
            if !needed.contains(input) {
                let steps = problem.work(input.size());
                is_heavy |= self.slow_steps == 0;
                if place % stride != 0 || !self.pay_for(input, steps) {
                    continue;
                }
            }
            let input = input.clone();
            chosen.push(Choice { input, is_heavy, replays_mistakes: false });
        }
        chosen
    }

    /// Whether there was enough left for `input`, which takes `steps`.
    fn pay_for(&mut self, input: &Input, steps: u64) -> bool {
        let characters = characters(input);
        if self.cases == 0 || self.steps == 0 || self.characters < characters {
            return false;
        }
        self.cases -= 1;
        self.characters -= characters;
        self.steps = self.steps.saturating_sub(steps);
        self.slow_steps = self.slow_steps.saturating_sub(steps);
        true
    }
}

/// About how many characters it takes to write `input`. Runs take next to none.
fn characters(input: &Input) -> usize {
    if input.list().len() > runs::LONG {
        return 0;
    }
    input.0[0].to_string().replace(' ', "").len()
}

/// Short inputs of small values, on which the known mistakes are replayed. Each
/// mistake is wrong on several of them.
fn replays(problem: &Problem, limits: &Limits) -> HashSet<Input> {
    let all = sample(limits, Effort::CALLS);
    let sizes = all.chunk_by(|a, b| a.size() == b.size());
    let firsts = sizes.flat_map(|group| group.iter().take(REPLAYS));
    let evidence = problem.mistakes.iter().flat_map(|&(_, mistaken)| {
        let is_wrong = move |input: &&Input| {
            let answer = (problem.asks_for.express)(input, mistaken(input));
            answer != problem.answer(problem.asks_for, input)
        };
        all.iter().filter(is_wrong).take(SLIPS)
    });
    chain(firsts, evidence).cloned().collect()
}

fn markers_and_extremes(problem: &Problem, limits: &Limits) -> HashSet<Input> {
    let markers = (problem.marker_cases)().into_iter().map(|(input, _)| input);
    chain(markers, extremes(limits, problem.solve)).collect()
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
    let needed = extremes(&limits, problem.solve).into_iter().collect();
    Budget { cases: 1, ..EACH_SIZE }.choose(problem, &longest, &needed)
}
