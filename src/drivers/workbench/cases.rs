//! Which of the judge's cases a self-checking program holds, and what it is
//! told about each.

use super::columns::{Column, EVIDENCE};
use super::sentences;
use crate::problems::Problem;
use crate::problems::record::cases::{Effort, sample};
use crate::problems::record::{Input, Kind, Limits};
use itertools::{Itertools, chain};

/// The size up to which even plain recursion answers at once.
const TINY: usize = 5;
/// The size up to which a right answer is explained.
const EXPLAINED: usize = 6;
/// The total beyond which an explanation is too hard to follow.
const READABLE: i64 = 10_000;
/// The size by which plain recursion has given out.
const MEDIUM: usize = 50;
/// The size of the largest case, if a right solution may take cubic time. No
/// recursion that ends outgrows a stack on it.
const LARGE: usize = 100;
/// The size of the largest case otherwise. Python in a browser has time for
/// it, and stack enough for a call to each pile.
const LARGEST: usize = 500;
/// The most characters of an input that a verdict prints.
const WHOLE: usize = 300;

/// The size of the largest case.
pub fn longest(problem: &Problem) -> usize {
    let affordable = if problem.heavy_from > LARGEST { LARGEST } else { LARGE };
    affordable.min((problem.limits)().largest())
}

/// The problem's limits, with no input larger than [`longest`].
fn limits(problem: &Problem) -> Limits {
    let (mut limits, longest) = ((problem.limits)(), longest(problem));
    match &mut limits.parameters[0].kind {
        Kind::Number(range) => *range = *range.start()..=longest as i32,
        Kind::List { count, .. } | Kind::Word(count) => {
            *count = *count.start()..=longest;
        }
    }
    limits
}

/// The inputs that are easy to follow, and on which mistakes can be replayed.
pub fn easy(problem: &Problem) -> Vec<Input> {
    sample(&limits(problem), Effort::CALLS)
}

/// Whether the value of `input` is more than a count of its items could be, so
/// that a solution is unlikely to hit on it by chance.
pub fn is_telling(problem: &Problem, input: &Input) -> bool {
    (problem.solve)(input).unsigned_abs() > input.size() as u64 + 1
}

/// The cases, shortest first.
pub fn choose(problem: &Problem) -> Vec<Input> {
    let (limits, easy) = (limits(problem), easy(problem));
    let all = problem.cases_within(&limits, Effort::CALLS);
    if let Kind::Number(_) = limits.parameters[0].kind {
        return all;
    }
    let mut chosen = Vec::new();
    for group in all.chunk_by(|a, b| a.size() == b.size()) {
        match group[0].size() {
            _ if group[0].is_short() => {
                chosen.extend(choose_short(problem, group, &easy));
            }
            // Plain recursion should give out soon, so odd sizes are skipped.
            size if size % 2 == 1 => {}
            size if size <= 20 => chosen.extend(spread(group, 4)),
            // Only a few sizes come in every shape.
            size if size <= MEDIUM => {
                chosen.extend(group.iter().take(quota(group)).cloned())
            }
            size if size <= LARGE => {
                chosen.extend(group.iter().take(2).cloned())
            }
            size if size == limits.largest() => chosen.push(group[0].clone()),
            _ => {}
        }
    }
    chosen.extend(evidence(problem, &easy));
    chosen.into_iter().unique().sorted_by_key(Input::size).collect()
}

/// For each known mistake, the first of the `easy` inputs that it gets wrong.
fn evidence(problem: &Problem, easy: &[Input]) -> Vec<Input> {
    let witnesses = problem.mistakes.iter().flat_map(|(_, mistaken)| {
        let is_wrong =
            |input: &&Input| mistaken(input) != (problem.solve)(input);
        easy.iter().filter(is_wrong).take(EVIDENCE)
    });
    witnesses.cloned().collect()
}

/// How many to take from a group of medium size: plain recursion crawls
/// through each of them, unless it has already given out.
fn quota(group: &[Input]) -> usize {
    if group[0].size() > 40 { 9 } else { 1 }
}

/// Some easy inputs of one size, led by a telling one, and then some others.
fn choose_short(
    problem: &Problem,
    group: &[Input],
    easy: &[Input],
) -> Vec<Input> {
    let size = group[0].size();
    let count = if size <= EXPLAINED { 6 } else { 3 };
    let plain = easy.iter().filter(|input| input.size() == size);
    let leader = plain.clone().find(|input| is_telling(problem, input));
    let plain = chain(leader, plain).take(count).cloned();
    let others = group.iter().filter(|input| !easy.contains(input));
    let others = spread(&others.cloned().collect_vec(), count / 2 + 1);
    chain(plain, others).unique().collect()
}

/// Up to `count` of `inputs`, evenly spaced.
fn spread(inputs: &[Input], count: usize) -> Vec<Input> {
    let step = inputs.len().div_ceil(count).max(1);
    inputs.iter().step_by(step).cloned().collect()
}

/// The string that describes `inputs[at]`.
pub fn line(
    problem: &Problem,
    inputs: &[Input],
    at: usize,
    columns: &[Column],
) -> String {
    let (input, size) = (&inputs[at], inputs[at].size());
    let reached = inputs[..at].last().map_or(0, Input::size);
    let is_zeros = input.magnitude() == 0 && reached == size;
    let slow = match size {
        ..=TINY => "endless",
        _ if is_zeros => "zeros",
        _ if size <= MEDIUM => "no-memo",
        _ => "slow",
    };
    let seconds = if size <= MEDIUM { 2 } else { 8 };
    let deep = if size <= LARGE { "bottomless" } else { "stack" };
    let hint = match i32::try_from((problem.solve)(input)) {
        Err(_) => "overflow",
        Ok(_) if size > MEDIUM => "outgrown",
        Ok(_) => "none",
    };
    let is_readable = size <= EXPLAINED && input.magnitude() <= READABLE;
    let answers = columns.iter().filter_map(|column| column.answers.get(at));
    format!(
        "case|{input}|{}|{seconds}|{}|{slow}|{deep}|{hint}|{}|{}",
        shortened(problem, input).unwrap_or_default(),
        sentences::size(problem, reached),
        sentences::lesson(problem, input, is_readable),
        answers.format(" "),
    )
}

/// What a verdict prints in place of an input that is too long.
fn shortened(problem: &Problem, input: &Input) -> Option<String> {
    let text = Some(input.to_string()).filter(|text| text.len() > WHOLE)?;
    let size = sentences::size(problem, input.size());
    Some(match input.list() {
        [] => format!("the {size} {}...\"", &text[..12]),
        list => format!("the {size} [{}, ...]", list[..4].iter().format(", ")),
    })
}
