//! Rows that end in a tie, or one stone from it. An answer that only names the
//! winner hides a small error on any other row.

use crate::problems::record::{Input, Limits};
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// Up to this size, even an exponential solution has time for many rows.
const CHEAP: usize = 14;

/// What a row is like before it is brought to a tie.
#[derive(Clone, Copy)]
enum Start {
    /// Piles of one digit, which are easy to follow.
    Small,
    /// Any piles.
    Random,
    /// Piles near the largest. A float rounds off the scores.
    Large,
    /// One half favours Alice and the other Bob. The margins of the parts are
    /// huge, and outgrow a small type or a small "infinity".
    Swing,
}

/// Rows of each of `sizes` whose `margin` is -1, 0 or 1, as `limits` allow.
pub fn near_ties(
    limits: &Limits,
    sizes: impl IntoIterator<Item = usize>,
    margin: fn(&[i32]) -> i64,
) -> Vec<Input> {
    use Start::{Large, Random, Small, Swing};
    let (values, rng) = (limits.values(), &mut Rng::with_seed(1406));
    let mut rows = Vec::new();
    for n in sizes {
        let starts: &[Start] = match n {
            ..=CHEAP => &[Small, Small, Random, Random, Large, Swing],
            _ => &[Large, Swing],
        };
        for (start, target) in starts.iter().cartesian_product([-1, 0, 1]) {
            let row = start.row(n, &values, rng);
            let error = |row: &[i32]| margin(row) - target;
            rows.extend(correct(row, error, &values, rng).map(Input::from));
        }
    }
    rows.retain(|row| limits.admit(row));
    rows
}

impl Start {
    fn row(
        self,
        n: usize,
        values: &RangeInclusive<i32>,
        rng: &mut Rng,
    ) -> Vec<i32> {
        let (low, high) = values.clone().into_inner();
        let near = (high - low) / 50;
        let pile = |at: usize| match self {
            Start::Small => rng.i32(low.max(-9)..=high.min(9)),
            Start::Random => rng.i32(low..=high),
            Start::Swing if at.is_multiple_of(2) == (at < n / 2) => {
                low + rng.i32(0..=near)
            }
            Start::Large | Start::Swing => high - rng.i32(0..=near),
        };
        (0..n).map(pile).collect()
    }
}

/// Tries to bring `row`'s error to 0. It moves a random pile by the error, and
/// keeps each change that does no harm.
fn correct(
    mut row: Vec<i32>,
    error_of: impl Fn(&[i32]) -> i64,
    values: &RangeInclusive<i32>,
    rng: &mut Rng,
) -> Option<Vec<i32>> {
    let (low, high) = values.clone().into_inner();
    let mut error = error_of(&row);
    for _ in 0..200 {
        if error == 0 {
            return Some(row);
        }
        let (mut tried, at) = (row.clone(), rng.usize(..row.len()));
        let step = if rng.bool() { error } else { -error };
        let pile = i64::from(row[at]) + step;
        tried[at] = pile.clamp(low.into(), high.into()) as i32;
        let new_error = error_of(&tried);
        if new_error.abs() <= error.abs() {
            (row, error) = (tried, new_error);
        }
    }
    None
}
