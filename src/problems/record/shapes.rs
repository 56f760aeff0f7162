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
        let least = self.low.max(-1);
        self.rng.i32(least..=self.high.min(least + 2))
    }

    fn large(&mut self) -> i32 {
        self.high - self.rng.i32(0..=(self.high / 50).max(1))
    }
}
