//! LeetCode 1406, Stone Game III: take one, two or three piles from the front.

use super::common::{margins, near_ties, play, row_of};
use super::record::mistake::{MINUS_ONE_MARKER, ZERO_MARKER};
use super::record::{
    Answer, AnswerForm, AnswerKind, Input, Limits, Mistake, Problem,
};
use crate::relatives::stone_game_iii::margin;
use std::iter;

pub const PROBLEM: Problem = Problem {
    id: "iii",
    title: "Stone Game III",
    methods: &["stoneGameIII", "stone_game_iii"],
    function: "margin",
    limits,
    beyond: || margins::other_piles(limits()),
    solve: |row| margin(row.list()),
    asks_for: &AnswerForm {
        meaning: "the winner: Alice, Bob or Tie",
        kind: AnswerKind::Word,
        express: |_, margin| {
            let name = ["Bob", "Tie", "Alice"][(margin.signum() + 1) as usize];
            Answer::Word(name.into())
        },
    },
    numbers: &[&margins::MARGIN, &margins::SCORE],
    own_cases,
    marker_cases,
    full_size_cases: 2,
    steps: |n| 3 * n,
    complexity: "O(n)",
    explain: ("Perfect game", |row| {
        play::perfect_game(&row.list().to_vec(), &|row| {
            (1..=row.len().min(3)).map(|k| play::take_front(row, k)).collect()
        })
    }),
    ..Problem::USUAL
};

fn limits() -> Limits {
    Limits::piles("stoneValue", 1..=50_000, -1000..=1000)
}

const ACCEPTED_MARKER: Mistake = Mistake {
    story: "Other inputs as long were quick, but on this one most subproblems \
            come to -1. That is the mark of a memo that takes -1 for \"not \
            computed\". LeetCode's own tests let this mistake through, though \
            its limits allow this row.",
    ..MINUS_ONE_MARKER
};

fn marker_cases() -> Vec<(Input, &'static Mistake)> {
    vec![
        (row_of(&[(44, 0)]), &ZERO_MARKER),
        // The mover's margin is always -1.
        (row_of(&[(99, -2), (1, -1)]), &ACCEPTED_MARKER),
        // Each player's score is always -1.
        (row_of(&[(98, 0), (2, -1)]), &ACCEPTED_MARKER),
        // Alice's margin is -1 wherever Bob can leave her the last pile.
        (row_of(&[(100, 0), (1, -1)]), &ACCEPTED_MARKER),
    ]
}

/// Ties that are reached by way of very large margins and scores. They catch
/// an "infinity" or a type that is too small, from the winner's name alone.
fn own_cases(limits: &Limits) -> Vec<Input> {
    // Alice gains 4,000 on the first of these, and loses 2,000 on the second.
    let (gain, loss) =
        ([1000, -1000, -1000, -1000], [-1000, -1000, 1000, 1000]);
    let most = limits.largest() / 12;
    let counts = iter::successors(Some(most), |count| Some(count / 4));
    let mut rows = Vec::new();
    for count in counts.take_while(|&count| count > 0).chain([2, 3]) {
        let tie = [gain.repeat(count), loss.repeat(2 * count)].concat();
        let mut narrow_loss = tie.clone();
        narrow_loss[0] -= 1;
        // Equal piles tie at a multiple of six. Odd ones make a float round.
        let equal = [999, -999].map(|pile| vec![pile; 12 * count]);
        rows.extend([tie, narrow_loss].into_iter().chain(equal));
    }
    let rows = rows.into_iter().map(Input::from);
    rows.chain(near_ties(limits, 2..=16, margin)).collect()
}
