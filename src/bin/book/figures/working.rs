//! The recurrence worked out on the running example, in words.
//!
//! theme/trace/steps.js says the same of the reader's own row, and
//! tests/browser/figures.test.js holds the two together.

use super::words::{number, operand};
pub use crate::source::prose::RUNNING_EXAMPLE as PILES;
use stone_game::table;

/// The piles from `l` to `r`.
pub type Interval = (usize, usize);

/// All of the running example.
pub const WHOLE: Interval = (0, PILES.len() - 1);

/// The chapters' f(l, r).
pub fn f((l, r): Interval) -> i64 {
    table::margin(&PILES[l..=r])
}

/// How the chapters write it.
pub fn name((l, r): Interval) -> String {
    format!("f({l}, {r})")
}

/// Taking the pile at one end.
#[derive(Clone, Copy)]
pub struct Move {
    pub end: &'static str,
    /// The index of the pile taken.
    pub pile: usize,
    pub rest: Interval,
}

impl Move {
    /// The two moves on an interval of two or more piles.
    pub fn both((l, r): Interval) -> [Move; 2] {
        [
            Move { end: "left", pile: l, rest: (l + 1, r) },
            Move { end: "right", pile: r, rest: (l, r - 1) },
        ]
    }

    /// The mover's margin after it.
    pub fn worth(self) -> i64 {
        i64::from(PILES[self.pile]) - f(self.rest)
    }
}

/// The sums that give `(l, r)`, with `source` saying where each input is read.
pub fn working((l, r): Interval, source: fn(Interval) -> String) -> String {
    let result = format!("${} = {}$.", name((l, r)), number(f((l, r))));
    if l == r {
        return format!("One pile: {result}");
    }
    let [left, right] = Move::both((l, r)).map(|take| {
        format!(
            "Take {}: $p[{}] − {} = {} − {} = {}$.",
            take.end,
            take.pile,
            source(take.rest),
            number(PILES[take.pile]),
            operand(f(take.rest)),
            number(take.worth())
        )
    });
    format!("{left}\n{right}\nSo {result}")
}
