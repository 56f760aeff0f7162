//! The shapes of list that find different kinds of mistake.

use super::Limits;
use fastrand::Rng;
use itertools::Itertools;
use std::ops::RangeInclusive;

/// Draws lists of `n` values from `low` to `high`.
pub struct Generator<'a> {
    /// How many values a list has.
    pub n: usize,
    /// The least value.
    low: i32,
    /// The greatest value.
    high: i32,
    /// The value of a pile that is to outweigh the rest.
    heavy: i32,
    /// The source of random numbers.
    pub rng: &'a mut Rng,
}

/// One way to fill a list.
pub type Shape = fn(&mut Generator) -> Vec<i32>;

/// Every shape. Those that find the most come first, since only a few can be afforded
/// at a problem's full size.
pub const SHAPES: [Shape; 19] = [
    |it| it.random(),
    // These reach the largest margins and sums, and have many equal answers.
    |it| it.repeat(&[it.high, it.low]),
    |it| it.repeat(&[it.high]),
    |it| it.repeat(&[it.low, it.low, it.high, it.high]),
    |it| it.each(|it| if it.rng.bool() { it.small() } else { it.large() }),
    |it| it.each(|it| it.large()),
    |it| it.repeat(&[it.low]),
    |it| it.repeat(&[it.low, it.high]),
    |it| it.repeat(&[it.low.max(0)]),
    |it| it.repeat(&[it.high, it.low, it.low]),
    |it| it.each(|it| it.small()),
    |it| {
        it.each(|it| if it.rng.u8(..8) == 0 { it.large() } else { it.small() })
    },
    |it| {
        let period = (0..it.rng.usize(3..=7)).map(|_| it.any()).collect_vec();
        it.repeat(&period)
    },
    // These invite a shortcut: rising, falling, a valley, a mirror image, the
    // same values in both halves, and the same at odd and at even places.
    |it| it.random().into_iter().sorted().collect(),
    |it| it.random().into_iter().sorted().rev().collect(),
    |it| {
        let mut list = it.random();
        let (left, right) = list.split_at_mut(it.n / 2);
        left.sort_by(|a, b| b.cmp(a));
        right.sort();
        list
    },
    |it| {
        let list = it.random();
        (0..it.n).map(|at| list[at.min(it.n - 1 - at)]).collect()
    },
    |it| it.two_orders().concat().into_iter().take(it.n).collect(),
    |it| {
        let [one, other] = it.two_orders();
        one.into_iter().interleave(other).take(it.n).collect()
    },
];

impl<'a> Generator<'a> {
    /// One for `n` of any values that `limits` allow.
    pub fn new(n: usize, limits: &Limits, rng: &'a mut Rng) -> Generator<'a> {
        let (low, high) = limits.values().into_inner();
        Generator { n, low, high, heavy: high, rng }
    }

    /// The same, for only these `values`.
    pub fn within(self, values: RangeInclusive<i32>) -> Generator<'a> {
        let (low, high) = values.into_inner();
        Generator { low, high, ..self }
    }

    /// A list of any values.
    pub fn random(&mut self) -> Vec<i32> {
        self.each(Self::any)
    }

    /// Runs of equal values, which are `length` long on average.
    pub fn runs(&mut self, length: usize) -> Vec<i32> {
        let (n, mut value) = (self.n, self.any());
        let next = |_| {
            if self.rng.usize(..length) == 0 {
                value = self.any();
            }
            value
        };
        (0..n).map(next).collect()
    }

    /// Light piles, and a heavy one at `place`.
    pub fn one_heavy(&mut self, place: usize) -> Vec<i32> {
        let mut list = self.each(Self::small);
        list[place] = self.heavy;
        list
    }

    fn each(&mut self, value: fn(&mut Self) -> i32) -> Vec<i32> {
        (0..self.n).map(|_| value(self)).collect()
    }

    fn repeat(&self, period: &[i32]) -> Vec<i32> {
        period.iter().copied().cycle().take(self.n).collect()
    }

    /// The same values twice, in different orders, to fill half a list each.
    fn two_orders(&mut self) -> [Vec<i32>; 2] {
        let one = self.random()[self.n / 2..].to_vec();
        let mut other = one.clone();
        self.rng.shuffle(&mut other);
        [one, other]
    }

    fn any(&mut self) -> i32 {
        self.rng.i32(self.low..=self.high)
    }

    fn small(&mut self) -> i32 {
        let least = (-1).clamp(self.low, self.high);
        self.rng.i32(least..=self.high.min(least + 2))
    }

    fn large(&mut self) -> i32 {
        let below = self.rng.i32(0..=(self.high / 50).max(1));
        (self.high - below).max(self.low)
    }
}
