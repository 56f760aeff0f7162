//! Inputs whose size, shape and range of values are drawn independently. They
//! reach the corners that a fixed list leaves out, such as a long word of two
//! letters. The draws are seeded, so they are the same in every run.

use super::cases::complete;
use super::shapes::{Generator, SHAPES, Shape};
use super::{Input, Kind, Limits};
use fastrand::Rng;
use itertools::Itertools;
use std::{iter, ops::RangeInclusive};

/// The least size that is drawn. The fixed cases cover the smaller ones.
const LEAST: usize = 5;

/// How many values a range holds. Most are narrow, since that makes ties.
const WIDTHS: [i32; 8] = [2, 2, 3, 3, 5, 10, 100, i32::MAX];

/// The shapes that are drawn. Those that the fixed cases have come up less.
const DRAWN_SHAPES: [Shape; 12] = [
    |it| it.random(),
    |it| it.random(),
    |it| it.runs(2),
    |it| it.runs(3),
    |it| it.runs(8),
    |it| it.runs(1 + it.n / 4),
    |it| it.one_heavy(0),
    |it| it.one_heavy(it.n - 1),
    |it| {
        let place = it.rng.usize(..it.n);
        it.one_heavy(place)
    },
    any_fixed_shape,
    any_fixed_shape,
    any_fixed_shape,
];

fn any_fixed_shape(generator: &mut Generator) -> Vec<i32> {
    SHAPES[generator.rng.usize(..SHAPES.len())](generator)
}

/// `count` sizes from the largest down, each the same fraction of the last.
/// They start as high as they can, if their `cost` is to stay within `budget`.
pub fn sizes(
    limits: &Limits,
    count: usize,
    cost: impl Fn(usize) -> u64,
    budget: u64,
) -> Vec<usize> {
    let down_from = |top: usize| {
        let ratio = (top as f64 / LEAST as f64).powf(1.0 / (count - 1) as f64);
        let sizes =
            iter::successors(Some(top as f64), move |n| Some(n / ratio));
        sizes.take(count).map(|size| size.round() as usize)
    };
    let is_affordable =
        |&top: &usize| down_from(top).map(&cost).sum::<u64>() <= budget;
    let tops = (LEAST..=limits.largest()).collect_vec();
    let affordable = &tops[..tops.partition_point(is_affordable)];
    down_from(affordable.last().copied().unwrap_or(LEAST)).collect()
}

/// An input of about each of `sizes`, the smallest first.
pub fn inputs(limits: &Limits, sizes: &[usize]) -> Vec<Input> {
    let rng = &mut Rng::with_seed(1097);
    let (shapes, widths) = (deal(DRAWN_SHAPES, rng), deal(WIDTHS, rng));
    let draw = |((&size, shape), width): ((&usize, Shape), i32)| {
        if let Kind::Number(_) = limits.parameters[0].kind {
            return vec![size as i32];
        }
        let values = range(limits, width, rng);
        shape(&mut Generator::new(size, limits, rng).within(values))
    };
    let lists = sizes.iter().zip(shapes).zip(widths).map(draw).collect_vec();
    // A problem may promise an even count, or an odd one.
    let admitted = |list: &Vec<i32>| match complete(limits, [list.clone()])[..]
    {
        [] => list[..list.len() - 1].to_vec(),
        _ => list.clone(),
    };
    let inputs = complete(limits, lists.iter().map(admitted));
    inputs.into_iter().sorted_by_key(Input::size).collect()
}

/// Deals the `deck` again and again, shuffled each time. So even the few
/// largest inputs have every card among them.
fn deal<T: Copy, const N: usize>(
    mut deck: [T; N],
    rng: &mut Rng,
) -> impl Iterator<Item = T> + use<T, N> {
    let mut rng = rng.fork();
    let shuffled = move || {
        rng.shuffle(&mut deck);
        deck
    };
    iter::repeat_with(shuffled).flatten()
}

/// Up to `width` neighbouring values. They are usually the nearest to 0 that
/// the limits allow, and otherwise the largest, or lie anywhere.
fn range(limits: &Limits, width: i32, rng: &mut Rng) -> RangeInclusive<i32> {
    let (low, high) = limits.values().into_inner();
    if width > high - low {
        return low..=high;
    }
    let last_start = high - width + 1;
    let start = match rng.u8(..8) {
        0 => last_start,
        1 => rng.i32(low..=last_start),
        _ => rng.i32(1 - width..=1).clamp(low, last_start),
    };
    start..=start + width - 1
}
