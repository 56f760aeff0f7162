//! Finds a small row on which a solution of your own is wrong.
//!
//! ```
//! use stone_game::practice::{Verdict, check};
//!
//! assert!(matches!(check(stone_game::one_row::margin), Verdict::Agreed(_)));
//!
//! let Verdict::Wrong { row, yours, right } = check(|_| 1) else { panic!() };
//! assert_eq!((row, yours, right), (vec![2], 1, 2));
//! ```

// The variants' own comments describe their fields, to keep the listing short.
#![allow(missing_docs)]

// ANCHOR: checker
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{fmt, thread, time::Duration};

/// What `check` found.
#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The solution was right on every row; this is how many.
    Agreed(usize),
    /// It gave the margin `yours` for `row`.
    Wrong { row: Vec<i32>, yours: i64, right: i64 },
    /// It panicked on `row`.
    Panicked { row: Vec<i32> },
    /// It was right on `agreed` rows, then spent over a second on `row`.
    Slow { row: Vec<i32>, agreed: usize },
}

/// Tries `solution` on row after row, and stops at the first that it fails.
/// A call that is too slow is abandoned: it ends when the program does.
pub fn check(solution: fn(&[i32]) -> i64) -> Verdict {
    let rows = rows();
    let count = rows.len();
    for (agreed, row) in rows.into_iter().enumerate() {
        // A thread can panic or dawdle without stopping us. It is named after
        // the row, so that even a stack overflow reports the row.
        let (sender, receiver) = mpsc::channel();
        let copy = row.clone();
        let worker = thread::Builder::new().name(format!("{row:?}"));
        worker.spawn(move || sender.send(solution(&copy))).expect("a thread");
        let right = right_margin(&row);
        return match receiver.recv_timeout(Duration::from_secs(1)) {
            Ok(yours) if yours == right => continue,
            Ok(yours) => Verdict::Wrong { row, yours, right },
            Err(RecvTimeoutError::Disconnected) => Verdict::Panicked { row },
            Err(RecvTimeoutError::Timeout) => Verdict::Slow { row, agreed },
        };
    }
    Verdict::Agreed(count)
}

/// The rows to try, with those that are easiest to debug first.
fn rows() -> Vec<Vec<i32>> {
    let mut rows = every_row(&[1, 2, 3], 6);
    rows.push(vec![]);
    rows.extend(every_row(&[0, 1, 2], 4));
    rows.extend(every_row(&[-1, -3, 2], 4));
    rows.extend(every_row(&[1, 1_000_000_000], 6));
    rows.extend(every_row(&[i32::MAX, i32::MIN, 0], 4));
    // Lengths creep up, so an exponential solution is only just too slow.
    let mut seed: u32 = 877;
    for length in (7..=60).chain([100, 201]) {
        let pile = |_| {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            (seed >> 16) as i32 % 500 + 1
        };
        rows.push((0..length).map(pile).collect());
    }
    rows.push(vec![0; 32]); // Stalls a memo that takes 0 for "not computed".
    rows
}

/// Every row of 1 to `longest` piles made of `values`, shortest first.
fn every_row(values: &[i32], longest: u32) -> Vec<Vec<i32>> {
    let base = values.len();
    let mut rows = Vec::new();
    for length in 1..=longest {
        for number in 0..base.pow(length) {
            let digit = |place| values[number / base.pow(place) % base];
            rows.push((0..length).rev().map(digit).collect());
        }
    }
    rows
}

/// The one-row solver, as the reference.
fn right_margin(piles: &[i32]) -> i64 {
    let mut row: Vec<i64> = piles.iter().map(|&p| i64::from(p)).collect();
    for l in (0..piles.len()).rev() {
        for r in l + 1..piles.len() {
            let take_left = i64::from(piles[l]) - row[r];
            row[r] = take_left.max(i64::from(piles[r]) - row[r - 1]);
        }
    }
    row.pop().unwrap_or(0)
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agreed(count) => write!(f, "agreed on all {count} rows"),
            Self::Wrong { row, yours, right } => {
                write!(f, "wrong on {row:?}: yours {yours}, right {right}")
            }
            Self::Panicked { row } => write!(f, "panicked on {row:?}"),
            Self::Slow { row, agreed } => {
                write!(f, "agreed on {agreed} rows, then too slow on {row:?}")
            }
        }
    }
}
// ANCHOR_END: checker
