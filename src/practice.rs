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

// The comments below describe the variants, to keep the listing short enough
// for a link to the Playground.
#![allow(missing_docs)]

/// `Agreed` counts the rows tried. `Wrong` has the solution's margin and the
/// right one. `Slow` was right on `agreed` rows, then took two seconds on one.
/// When displayed, it says whether the row is outside LeetCode 877's promises.
///
#[doc(inline)]
pub use checker::Verdict;

/// The rows have up to 500 piles, and a row with a wrong answer is shrunk.
/// If it is wrong only after an earlier call, standard error says so. A call
/// that is too slow is abandoned: it ends when the program does.
///
#[doc(inline)]
pub use checker::check;

// ANCHOR: checker
mod checker {
    use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
    use std::{fmt, thread, time::Duration};

    type Solver = fn(&[i32]) -> i64;
    type Row = Vec<i32>;

    /// What `check` found.
    #[derive(Debug, PartialEq, Eq)]
    pub enum Verdict {
        Agreed(usize),
        Wrong { row: Vec<i32>, yours: i64, right: i64 },
        Panicked { row: Vec<i32> },
        Slow { row: Vec<i32>, agreed: usize },
    }
    use Verdict::*;

    /// Tries `f` on row after row, until it fails.
    pub fn check(f: Solver) -> Verdict {
        let rows = rows();
        for (i, row) in rows.iter().enumerate() {
            return match attempt(f, rows[i.max(1) - 1..=i].into(), i) {
                Agreed(_) => continue,
                wrong @ Wrong { .. } => shrink(f, row).unwrap_or_else(|| {
                    eprintln!("State leaks between calls.");
                    wrong
                }),
                failure => failure,
            };
        }
        Agreed(rows.len())
    }

    // Judges the last row, after any other, to expose a stale cache.
    // A stack overflow will report the thread's name.
    fn attempt(f: Solver, rows: Vec<Row>, agreed: usize) -> Verdict {
        let row = rows[rows.len() - 1].clone();
        let (sender, receiver) = mpsc::channel();
        let worker = thread::Builder::new().name(format!("{row:?}"));
        let work = move || sender.send(rows.iter().fold(0, |_, row| f(row)));
        worker.stack_size(256 << 20).spawn(work).unwrap();
        let right = one_row(&row);
        // Short waits, so that a pause spoils only one.
        for _ in 0..20 {
            return match receiver.recv_timeout(Duration::from_millis(100)) {
                Ok(yours) if yours == right => Agreed(1),
                Ok(yours) => Wrong { row, yours, right },
                Err(Timeout) => continue,
                Err(_) => Panicked { row },
            };
        }
        Slow { row, agreed }
    }

    // Drops a pile or two, while `f` stays wrong.
    fn shrink(f: Solver, row: &[i32]) -> Option<Verdict> {
        let wrong = attempt(f, vec![row.into()], 0);
        let Wrong { .. } = wrong else { return None };
        let n = row.len();
        let from = |start| (start..n).step_by(1 + n * n / 2000);
        from(0)
            .flat_map(|a| from(a).map(move |b| (a, b)))
            .map(|(a, b)| (0..n).filter(move |&i| i != a && i != b))
            .map(|kept| Row::from_iter(kept.map(|i| row[i])))
            .filter(|rest| !rest.is_empty() && in_877(rest) >= in_877(row))
            .find_map(|rest| shrink(f, &rest))
            .or(Some(wrong))
    }

    // Short rows, long ones, edge cases.
    fn rows() -> Vec<Row> {
        let mut rows = every_row(&[1, 2, 3], 6);
        let mut seed = 877;
        for n in (7..=60).chain([100, 300, 500]) {
            let pile = |_| {
                seed = seed * 75 % 65537;
                seed % 499 + 1
            };
            let mut row: Row = (0..n).map(pile).collect();
            row[0] += 1 - row.iter().sum::<i32>() % 2; // An odd total.
            rows.push(row);
        }
        rows.push(vec![]);
        rows.extend(every_row(&[0, -1, 2], 4));
        rows.extend(every_row(&[1, 1_000_000_000], 6));
        rows.extend(every_row(&[i32::MAX, i32::MIN, 0], 4));
        rows.push(vec![0; 32]); // Slow if a memo takes 0 for unknown.
        rows
    }

    fn every_row(values: &[i32], longest: u32) -> Vec<Row> {
        let (base, mut rows) = (values.len(), vec![]);
        for n in 1..=longest {
            for number in 0..base.pow(n) {
                let digit = |place| values[number / base.pow(place) % base];
                rows.push((0..n).rev().map(digit).collect());
            }
        }
        rows
    }

    fn in_877(row: &[i32]) -> bool {
        row.iter().all(|pile| (1..=500).contains(pile))
            && row.iter().sum::<i32>() % 2 == 1
            && row.len() % 2 != 1
    }

    fn one_row(piles: &[i32]) -> i64 {
        let p: Vec<i64> = piles.iter().map(|&p| p.into()).collect();
        let mut row = p.clone();
        for l in (0..p.len()).rev() {
            for r in l + 1..p.len() {
                row[r] = (p[l] - row[r]).max(p[r] - row[r - 1]);
            }
        }
        row.pop().unwrap_or(0)
    }

    impl fmt::Display for Verdict {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match self {
                Agreed(n) => write!(f, "agreed on all {n} rows"),
                Wrong { row, yours, right } => {
                    write!(f, "wrong on {row:?}: yours {yours}, right {right}")
                }
                Panicked { row } => write!(f, "panicked on {row:?}"),
                Slow { row, agreed: n } => {
                    write!(f, "agreed on {n} rows, then too slow on {row:?}")
                }
            }?;
            match self {
                Wrong { row, .. } | Panicked { row } | Slow { row, .. }
                    if !in_877(row) =>
                {
                    write!(f, " (outside 877's promises)")
                }
                _ => Ok(()),
            }
        }
    }
}
// ANCHOR_END: checker
