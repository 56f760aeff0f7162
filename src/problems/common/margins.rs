//! Games for two, whose value is Alice's score minus Bob's.

use super::{BILLION, total};
use crate::problems::record::{
    Answer, AnswerForm, AnswerKind, Input, Kind, Limits,
};
use fastrand::Rng;
use itertools::Itertools;

/// The margin itself.
pub const MARGIN: AnswerForm =
    AnswerForm::number("the margin, Alice's score minus Bob's");

/// Alice's score, in a game where every stone goes to someone.
pub const SCORE: AnswerForm = AnswerForm {
    meaning: "Alice's score",
    kind: AnswerKind::Number,
    express: |row, margin| Answer::Number(total(row.list()).midpoint(margin)),
};

/// Whether the margin is above 0.
pub const WINS: AnswerForm = AnswerForm {
    meaning: "whether Alice wins",
    kind: AnswerKind::YesNo,
    express: |_, margin| Answer::YesNo(margin > 0),
};

/// Rows that end in a tie, or one stone from it, at every size up to `longest`
/// and of piles small and large. An answer that only names the winner hides a
/// small error on any other row.
pub fn near_ties(
    limits: &Limits,
    longest: usize,
    margin: fn(&[i32]) -> i64,
) -> Vec<Input> {
    let Kind::List { values, .. } = &limits.parameters[0].kind else {
        return Vec::new();
    };
    let mut rng = Rng::with_seed(1406);
    let mut rows = Vec::new();
    let scales = [9, 1000, BILLION];
    for (n, scale) in (2..=longest).cartesian_product(scales) {
        let low = *values.start().max(&-scale);
        let high = *values.end().min(&scale);
        // An exponential solution has time for only a few long rows.
        let targets = if n <= 14 { &[-1, 0, 1, -1, 0][..] } else { &[-1, 0] };
        for &target in targets {
            let mut row = (0..n).map(|_| rng.i32(low..=high)).collect_vec();
            let mut error = margin(&row) - target;
            // Move one pile by the error, and keep the change if it helps.
            for _ in 0..100 {
                let (mut tried, at) = (row.clone(), rng.usize(..n));
                let step = if rng.bool() { error } else { -error };
                let pile = i64::from(row[at]) + step;
                tried[at] = pile.clamp(low.into(), high.into()) as i32;
                let new_error = margin(&tried) - target;
                if new_error.abs() <= error.abs() {
                    (row, error) = (tried, new_error);
                }
            }
            rows.push(Input::from(row));
        }
    }
    rows
}

/// The kinds of pile that `limits` rule out. Each kind breaks as few of the
/// limits as it can, so that a failure has one cause.
pub fn other_piles(limits: Limits) -> Vec<(&'static str, Limits)> {
    let Kind::List { count, values, .. } = &limits.parameters[0].kind else {
        return Vec::new();
    };
    let rows = |longest, values| Limits {
        promises: limits.promises.clone(),
        ..Limits::piles("piles", *count.start()..=longest, values)
    };
    let mut kinds = Vec::new();
    if *values.start() > 0 {
        let has_zero = |row: &Input| row.list().contains(&0);
        kinds.push(("zeros", rows(64, 0..=3).promising("", has_zero)));
    }
    if *values.start() >= 0 {
        let has_debt = |row: &Input| row.list().iter().any(|&pile| pile < 0);
        let debts = rows(10, -9..=9).promising("", has_debt);
        kinds.push(("negative piles", debts));
    }
    if *values.end() < BILLION {
        let is_huge = |row: &Input| row.magnitude() > (BILLION / 10).into();
        let huge = rows(10, 1..=BILLION).promising("", is_huge);
        kinds.push(("huge piles", huge));
    }
    kinds
}
