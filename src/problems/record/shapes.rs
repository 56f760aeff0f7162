//! The shapes of list that find different kinds of mistake.

use fastrand::Rng;
use itertools::Itertools;

/// Draws lists of `n` values from `low` to `high`.
pub struct Generator<'a> {
    /// How many values a list has.
    pub n: usize,
    /// The least value.
    pub low: i32,
    /// The greatest value.
    pub high: i32,
    /// The source of chance.
    pub rng: &'a mut Rng,
}

/// One way to fill a list.
pub type Shape = fn(&mut Generator) -> Vec<i32>;

/// Every shape. The most telling come first, since only a few can be afforded
/// at a problem's full size.
pub const SHAPES: [Shape; 19] = [
    |d| d.random(),
    // These reach the largest margins and sums, and have many equal answers.
    |d| d.repeat(&[d.high, d.low]),
    |d| d.repeat(&[d.high]),
    |d| d.repeat(&[d.low, d.low, d.high, d.high]),
    |d| d.each(|d| if d.rng.bool() { d.small() } else { d.large() }),
    |d| d.each(|d| d.large()),
    |d| d.repeat(&[d.low]),
    |d| d.repeat(&[d.low, d.high]),
    |d| d.repeat(&[d.low.max(0)]),
    |d| d.repeat(&[d.high, d.low, d.low]),
    |d| d.each(|d| d.small()),
    |d| d.each(|d| if d.rng.u8(..8) == 0 { d.large() } else { d.small() }),
    |d| {
        let period = (0..d.rng.usize(3..=7)).map(|_| d.any()).collect_vec();
        d.repeat(&period)
    },
    // These invite a shortcut: rising, falling, a valley, a mirror image, the
    // same values in both halves, and the same at odd and at even places.
    |d| d.random().into_iter().sorted().collect(),
    |d| d.random().into_iter().sorted().rev().collect(),
    |d| {
        let mut list = d.random();
        let (left, right) = list.split_at_mut(d.n / 2);
        left.sort_by(|a, b| b.cmp(a));
        right.sort();
        list
    },
    |d| {
        let list = d.random();
        (0..d.n).map(|at| list[at.min(d.n - 1 - at)]).collect()
    },
    |d| d.twins().concat().into_iter().take(d.n).collect(),
    |d| {
        let [one, other] = d.twins();
        one.into_iter().interleave(other).take(d.n).collect()
    },
];

impl Generator<'_> {
    /// A list of any values.
    pub fn random(&mut self) -> Vec<i32> {
        self.each(Self::any)
    }

    fn each(&mut self, value: fn(&mut Self) -> i32) -> Vec<i32> {
        (0..self.n).map(|_| value(self)).collect()
    }

    fn repeat(&self, period: &[i32]) -> Vec<i32> {
        period.iter().copied().cycle().take(self.n).collect()
    }

    /// The same values twice, in different orders, to fill half a list each.
    fn twins(&mut self) -> [Vec<i32>; 2] {
        let one = self.random()[self.n / 2..].to_vec();
        let mut other = one.clone();
        self.rng.shuffle(&mut other);
        [one, other]
    }

    fn any(&mut self) -> i32 {
        self.rng.i32(self.low..=self.high)
    }

    fn small(&mut self) -> i32 {
        let least = self.low.max(-1);
        self.rng.i32(least..=self.high.min(least + 2))
    }

    fn large(&mut self) -> i32 {
        self.high - self.rng.i32(0..=(self.high / 50).max(1))
    }
}
