//! The fixed cases that every problem gets, made from its limits alone.

use super::input::SHORT;
use super::limits::LETTERS;
use super::shapes::{Generator, SHAPES};
use super::{Argument, Input, Kind, Limits, Solver};
use fastrand::Rng;
use itertools::{Itertools, chain, repeat_n};
use std::{cmp::Reverse, iter, ops::RangeInclusive};

/// How many cases can be afforded.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Every list of three values is tried, up to this length.
    exhaustive: usize,
    /// How many lists of three values are tried of each of the [`TIE_RICH`]
    /// lengths.
    tie_rich: usize,
    /// How many random lists are tried of each short length.
    random: usize,
    /// The step between sizes, while an exponential solution may keep up.
    step: usize,
    /// The lengths at which every shape is tried. None is so long that an
    /// exponential solution would crawl through it without giving out.
    shaped: &'static [usize],
    /// The most inputs of the full size.
    full_size: usize,
    /// The most of a problem's own cases that are tried.
    pub own: usize,
    /// How many inputs are drawn, to be tried after the fixed cases.
    pub draws: usize,
    /// How many inputs may go on making a failing one smaller.
    pub shrinking: usize,
}

impl Effort {
    /// For a function, which is called again and again in one process.
    pub const CALLS: Effort = Effort {
        exhaustive: 5,
        tie_rich: 8,
        random: 50,
        step: 1,
        shaped: &[2, 3, 4, 5, 6, 7, 8, 11, 12, 14, 47, 48, 100],
        full_size: SHAPES.len(),
        own: usize::MAX,
        draws: 120,
        shrinking: 400,
    };
    /// For a whole program, which starts afresh for each input.
    pub const STARTS: Effort = Effort {
        exhaustive: 1,
        tie_rich: 2,
        random: 2,
        step: 6,
        shaped: &[7, 48],
        full_size: 2,
        own: 24,
        draws: 18,
        shrinking: 40,
    };
}

/// The lengths of the small cases that are full of equal values.
const TIE_RICH: RangeInclusive<usize> = 4..=11;

/// The largest number that is tried as a small case.
const SMALL_NUMBER: i32 = 60;

/// Rows that every problem with a row allows. No two problems agree on them.
pub fn probes() -> Vec<Input> {
    let rows: [&[i32]; 4] = [
        &[83, 87, 82, 83],
        &[34, 31, 39, 32, 36, 31],
        &[70, 12, 95, 8, 41, 66, 23, 90],
        &[9, 64, 99, 3, 27, 80, 75, 16, 58, 2],
    ];
    rows.map(|row| Input::from(row.to_vec())).into()
}

/// Short random inputs of small values, which are easy to follow by hand.
pub fn sample(limits: &Limits, effort: Effort) -> Vec<Input> {
    let mut rng = Rng::with_seed(486);
    let small = match &limits.parameters[0].kind {
        Kind::Number(_) => {
            return complete(limits, (1..=SMALL_NUMBER).map(|n| vec![n]));
        }
        Kind::List { values, .. } => {
            *values.start().max(&-9)..=*values.end().min(&9)
        }
        Kind::Word(_) => *LETTERS.start()..=LETTERS.start() + 3,
    };
    let lengths = (1..=SHORT).flat_map(|n| repeat_n(n, effort.random));
    let list = |n| (0..n).map(|_| rng.i32(small.clone())).collect();
    complete(limits, lengths.map(list))
}

/// Inputs of every size and shape, of which `full_size` are the largest.
pub fn usual(limits: &Limits, effort: Effort, full_size: usize) -> Vec<Input> {
    let full_size = full_size.min(effort.full_size);
    let lists = || lists(limits, effort, full_size);
    let (least, larger) = match &limits.parameters[0].kind {
        Kind::Number(range) => (1, numbers(*range.end(), full_size)),
        Kind::List { .. } => (1, lists()),
        Kind::Word(_) => (*LETTERS.start(), lists()),
    };
    let tiny = (1..=effort.exhaustive)
        .flat_map(|n| repeat_n(least..least + 3, n).multi_cartesian_product());
    let rng = &mut Rng::with_seed(1140);
    let lengths = TIE_RICH.flat_map(|n| repeat_n(n, effort.tie_rich));
    let tie_rich = lengths.map(|n| {
        Generator::new(n, limits, rng).within(least..=least + 2).random()
    });
    let tiny = complete(limits, chain(tiny, tie_rich));
    chain!(tiny, sample(limits, effort), complete(limits, larger)).collect()
}

/// The input of the full size that has the largest value, and the one that has
/// the least if that is negative. They outgrow a small type or "infinity".
///
/// Only lists that repeat a simple pattern are tried. Short lists show which
/// pattern does best, and whether with an even count or an odd one.
pub fn extremes(limits: &Limits, solve: Solver) -> Vec<Input> {
    if let Kind::Number(_) = limits.parameters[0].kind {
        return Vec::new();
    }
    let (low, high) = limits.values().into_inner();
    let rising = (low..=high).take(LETTERS.count()).collect();
    let patterns = [vec![high], vec![high, low], vec![low, high], rising];
    let repeated = |pattern: &[i32], n: usize| {
        let list = pattern.iter().copied().cycle().take(n).collect();
        complete(limits, [list]).pop()
    };
    let longest = limits.largest();
    let candidates = patterns.iter().cartesian_product([longest, longest - 1]);
    let valued = candidates.filter_map(|(pattern, n)| {
        let short = repeated(pattern, n.min(20 - n % 2))?;
        Some((solve(&short), repeated(pattern, n)?))
    });
    let valued = valued.collect_vec();
    let largest = valued.iter().min_by_key(|(value, _)| Reverse(value));
    let least = valued.iter().min_by_key(|(value, _)| value);
    let least = least.filter(|(value, _)| *value < 0);
    chain(largest, least).map(|(_, input)| input.clone()).collect()
}

/// A random input of each of `sizes` that no input among `cases` has.
pub fn controls(
    limits: &Limits,
    sizes: impl Iterator<Item = usize>,
    cases: &[Input],
) -> Vec<Input> {
    let rng = &mut Rng::with_seed(1872);
    let missing = sizes.filter(|&n| cases.iter().all(|it| it.size() != n));
    complete(limits, missing.map(|n| Generator::new(n, limits, rng).random()))
}

fn numbers(largest: i32, full_size: usize) -> Vec<Vec<i32>> {
    let growing = iter::successors(Some(SMALL_NUMBER), |n| Some(n + n / 2));
    let growing = growing.take_while(|&n| n < largest);
    let top = (1..=largest).rev().take(full_size);
    chain(growing, top).map(|n| vec![n]).collect()
}

fn lists(limits: &Limits, effort: Effort, full_size: usize) -> Vec<Vec<i32>> {
    let longest = limits.largest();
    let rng = &mut Rng::with_seed(877);
    let mut lists = Vec::new();
    let small = (1..=40).step_by(effort.step);
    // Just past each power of two, a key packed into too few bits gives way.
    let large = [66, 130, 260, 520];
    for n in chain(small, large).filter(|&n| n < longest) {
        lists.push(Generator::new(n, limits, rng).random());
    }
    for &n in effort.shaped.iter().filter(|&&n| n < longest) {
        lists.extend(SHAPES.map(|it| it(&mut Generator::new(n, limits, rng))));
    }
    for shape in &SHAPES[..full_size] {
        lists.push(shape(&mut Generator::new(longest, limits, rng)));
    }
    // A word's hard cases have few letters, and few draws can be this long.
    if let Kind::Word(_) = limits.parameters[0].kind {
        let two_letters = *LETTERS.start()..=LETTERS.start() + 1;
        let any_word = Generator::new(longest, limits, rng);
        lists.push(any_word.within(two_letters).random());
    }
    lists
}

/// Makes each list of items the first argument of an input, draws any other
/// arguments, and keeps the inputs that `limits` admit.
pub(super) fn complete(
    limits: &Limits,
    lists: impl IntoIterator<Item = Vec<i32>>,
) -> Vec<Input> {
    let mut rng = Rng::with_seed(1000);
    let mut input = |items: Vec<i32>| {
        let kinds = limits.parameters.iter().map(|it| &it.kind).enumerate();
        let arguments = kinds.map(|(place, kind)| match kind {
            Kind::Number(_) if place == 0 => Argument::Number(items[0]),
            Kind::Number(range) => {
                Argument::Number(range.start() + rng.i32(0..3))
            }
            Kind::List { .. } => Argument::List(items.clone()),
            Kind::Word(_) => Argument::word(&items),
        });
        limits.fit(Input(arguments.collect()))
    };
    lists.into_iter().filter_map(&mut input).unique().collect()
}
