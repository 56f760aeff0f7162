//! LeetCode 486, Predict the Winner, where a tie counts as a win.

use super::common::{either_end::EITHER_END, margins, near_ties};
use super::record::{Answer, AnswerForm, AnswerKind, Limits, Problem};
use crate::linear::margin;

pub const PROBLEM: Problem = Problem {
    id: "486",
    title: "LeetCode 486",
    methods: &["predictTheWinner", "PredictTheWinner", "predict_the_winner"],
    limits,
    beyond: || margins::other_piles(limits()),
    asks_for: &AnswerForm {
        meaning: "whether Alice wins or ties",
        kind: AnswerKind::YesNo,
        express: |_, margin| Answer::YesNo(margin >= 0),
    },
    own_cases: |limits| near_ties(limits, 2..=limits.largest(), margin),
    full_size_cases: 4,
    ..EITHER_END
};

fn limits() -> Limits {
    Limits::piles("nums", 1..=20, 0..=10_000_000)
}
