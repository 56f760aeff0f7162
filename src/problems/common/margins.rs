//! Games for two, whose value is Alice's score minus Bob's.

use super::{BILLION, total};
use crate::problems::record::{
    Answer, AnswerForm, AnswerKind, Input, Kind, Limits,
};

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
