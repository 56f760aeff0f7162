//! The rows to try: always the same ones, and the shortest first.

use super::{Row, limits::Limits};
use fastrand::Rng;
use itertools::{Itertools, chain, repeat_n};

/// The most piles in a row that counts as short.
pub const SHORT: usize = 10;

/// How many rows can be afforded.
#[derive(Clone, Copy)]
pub struct Effort {
    /// Every row of 1s, 2s and 3s is tried, up to this length.
    exhaustive: usize,
    /// How many random rows are tried of each short length.
    random: usize,
    /// The step between lengths, while an exponential solution may keep up.
    step: usize,
    /// Whether rows of equal piles are tried at nearly the full size.
    flat_at_full_size: bool,
    /// How many rows may go on making a failing row smaller.
    pub shrinking: usize,
}

impl Effort {
    /// For a function, which is called again and again in one process.
    pub const CALLS: Effort = Effort {
        exhaustive: 5,
        random: 50,
        step: 1,
        flat_at_full_size: true,
        shrinking: 400,
    };
    /// For a whole program, which starts afresh for each row.
    pub const STARTS: Effort = Effort {
        exhaustive: 1,
        random: 4,
        step: 4,
        flat_at_full_size: false,
        shrinking: 40,
    };
}

/// Rows from the shortest that `limits` admit to the longest.
pub fn suite(limits: &Limits, effort: Effort) -> Vec<Row> {
    let (low, high) = (*limits.values.start(), *limits.values.end());
    let longest = *limits.count.end();
    let mut rng = Rng::with_seed(877);
    let mut rows = vec![Vec::new()];
    for n in 1..=effort.exhaustive {
        let every = repeat_n(1..=3, n).multi_cartesian_product();
        rows.extend(every.filter(|row| limits.admit(row)));
    }
    rows.extend(sample(limits, effort));
    // Just past each power of two, a key packed into too few bits gives way.
    let creeping = (SHORT + 2..=40).step_by(effort.step);
    let leaping = [48, 66, 100, 130, 260, 520];
    let lengths = chain!((1..=SHORT).flat_map(|n| [n, n]), creeping, leaping);
    for n in lengths.filter(|&n| n < longest).chain([longest]) {
        rows.push((0..n).map(|_| rng.i32(low..=high)).collect());
    }
    // These have the largest margins and sums, and the most equal answers.
    let middling = longest.min(100);
    for n in [6, 7, middling, longest] {
        rows.push([high, low].into_iter().cycle().take(n).collect());
    }
    for n in [6, 7, middling - middling.min(1), middling] {
        rows.extend([vec![high; n], vec![low; n]]);
    }
    if effort.flat_at_full_size {
        // Equal piles tie at a multiple of six, whether a move takes one or
        // three. Then even a solution that only names the winner shows a slip.
        let tied = longest - longest % 6;
        rows.push(vec![high; tied]);
        rows.extend((low < 0).then(|| vec![low; tied]));
    }
    rows.push(vec![low.max(0); middling]);
    shortest_first(rows.iter().filter_map(|row| limits.fit(row)))
}

/// Short random rows of small piles, which are the easiest to follow by hand.
pub fn sample(limits: &Limits, effort: Effort) -> Vec<Row> {
    let small = limits.values.clone().into_inner();
    let small = small.0.max(-9)..=small.1.min(9);
    let mut rng = Rng::with_seed(486);
    let lengths = (1..=SHORT).flat_map(|n| repeat_n(n, effort.random));
    let rows = lengths.filter_map(|n| {
        limits.fit(&(0..n).map(|_| rng.i32(small.clone())).collect_vec())
    });
    shortest_first(rows)
}

fn shortest_first(rows: impl Iterator<Item = Row>) -> Vec<Row> {
    rows.unique().sorted_by_key(Vec::len).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{Game, limits::beyond};
    use clap::ValueEnum;

    #[test]
    fn every_suite_reaches_its_limits_and_keeps_within_them() {
        for game in Game::value_variants() {
            for effort in [Effort::CALLS, Effort::STARTS] {
                let limits = game.limits();
                let rows = suite(&limits, effort);
                assert!(rows.iter().all(|row| limits.admit(row)));
                assert!(rows.is_sorted_by_key(Vec::len));
                assert_eq!(rows[0].len(), *limits.count.start());
                let full =
                    rows.iter().filter(|row| row.len() == *limits.count.end());
                let (low, high) =
                    full.flatten().minmax().into_option().unwrap();
                assert_eq!(*low..=*high, limits.values, "{game:?}");
            }
        }
    }

    #[test]
    fn each_kind_of_row_beyond_has_rows_and_all_lie_beyond() {
        for &game in Game::value_variants() {
            for (name, kind) in beyond(game) {
                let rows = suite(&kind, Effort::STARTS);
                assert!(!rows.is_empty(), "{game:?}: {name}");
                assert!(!rows.iter().any(|row| game.limits().admit(row)));
            }
        }
    }
}
