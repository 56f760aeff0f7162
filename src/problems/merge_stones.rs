//! LeetCode 1000, Minimum Cost to Merge Stones: merge k neighbours at a time.

use super::common::play;
use super::record::{
    AnswerForm, Argument, Input, Kind, Limits, Mistake, Problem,
};
use crate::intervals::merge_stones::cost;
use fastrand::Rng;
use itertools::Itertools;

pub const PROBLEM: Problem = Problem {
    id: "1000",
    title: "Minimum Cost to Merge Stones",
    methods: &["mergeStones", "merge_stones"],
    function: "cost",
    limits: || {
        Limits::piles("stones", 1..=30, 1..=100).and("k", Kind::Number(2..=30))
    },
    solve: |input| cost(input.list(), input.number()).unwrap_or(-1),
    asks_for: &AnswerForm::number("the least cost, or -1"),
    own_cases,
    full_size_cases: 19,
    steps: |n| n.pow(4) / 6,
    complexity: "O(n³/k)",
    explain: ("Best merges", explain),
    mistakes: &[(&CHEAPEST_FIRST, |input| {
        let merges = |row: &[i32]| play::merges(row, input.number());
        let greed = play::greedily(input.list(), &merges, |it| it.points);
        cost(input.list(), input.number()).map_or(-1, |_| greed)
    })],
    ..Problem::USUAL
};

const CHEAPEST_FIRST: Mistake = Mistake {
    story: "Your answers are those of greed, which merges the cheapest group \
            first. A pile that is merged early is paid for again and again.",
    address: "splitting.html#exercise-6",
};

/// Most pairs of a count and a k are impossible. These are all the others, and
/// some near them, with random piles and with the largest.
fn own_cases(limits: &Limits) -> Vec<Input> {
    let mut rng = Rng::with_seed(1000);
    let mut cases = Vec::new();
    for (n, k) in (1..=limits.largest()).cartesian_product(2..=30) {
        if (n - 1) % (k - 1) == 0 || n.abs_diff(k) == 1 {
            let random = (0..n).map(|_| rng.i32(1..=100)).collect();
            cases.extend([random, vec![100; n]].map(|row| {
                Input(vec![Argument::List(row), Argument::Number(k as i32)])
            }));
        }
    }
    cases
}

fn explain(input: &Input) -> String {
    let k = input.number();
    if cost(input.list(), k).is_none() {
        return format!(
            "Each merge leaves {} piles fewer, so {} never become one.",
            k - 1,
            input.size()
        );
    }
    let merges = |row: &[i32]| play::merges(row, k);
    play::best_plan(input.list(), &merges, |row| cost(row, k).unwrap_or(-1))
}
