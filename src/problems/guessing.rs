//! LeetCode 375, Guess Number Higher or Lower II.

use super::record::{
    AnswerForm, Argument, Input, Kind, Limits, Mistake, Problem,
};
use crate::intervals::guessing::cost;
use itertools::{Itertools, chain};

pub const PROBLEM: Problem = Problem {
    id: "375",
    title: "Guess Number Higher or Lower II",
    methods: &["getMoneyAmount", "get_money_amount"],
    function: "cost",
    limits: || Limits::of("n", Kind::Number(1..=200)),
    solve: |n| cost(n.number()),
    asks_for: &AnswerForm::number("the money needed"),
    // A shortcut that tries only some guesses first fails on a large range.
    own_cases: |_| {
        let sizes = (64..200).step_by(12);
        sizes.map(|n| Input(vec![Argument::Number(n)])).collect()
    },
    full_size_cases: 1,
    steps: |n| n.pow(3) / 6,
    complexity: "O(n³)",
    heavy_from: 130,
    explain: ("Best guesses", |n| match worst_case(n.number()) {
        guesses if guesses.is_empty() => "No guess can be wrong.".into(),
        guesses => {
            format!("At worst, pay for {}.", guesses.iter().join(", then "))
        }
    }),
    mistakes: &[
        (&MIDDLE, |n| halving(1, n.number() as i64, 0)),
        (&MIDDLE, |n| halving(1, n.number() as i64, 1)),
        (&BOTH_SIDES, |n| both_sides(n.number())),
    ],
    ..Problem::USUAL
};

const MIDDLE: Mistake = Mistake {
    story: "Your answers are those of always guessing the middle. That makes \
            the fewest guesses, but not the cheapest.",
    address: "splitting.html#exercise-2",
};
const BOTH_SIDES: Mistake = Mistake {
    story: "Your answers pay for both sides of each guess. Only one side is \
            played, so take the dearer.",
    ..MIDDLE
};

/// The wrong guesses of the best strategy, in its worst case.
fn worst_case(n: usize) -> Vec<usize> {
    let price = |guesses: &Vec<usize>| guesses.iter().sum::<usize>();
    let mut paths = vec![vec![Vec::new(); n + 2]; n + 2];
    for l in (1..n).rev() {
        for r in l + 1..=n {
            let path = |guess: usize| {
                let sides = [&paths[l][guess - 1], &paths[guess + 1][r]];
                let dearer = sides.into_iter().max_by_key(|it| price(it));
                chain([&guess], dearer.into_iter().flatten()).copied().collect()
            };
            paths[l][r] =
                (l..r).map(path).min_by_key(price).unwrap_or_default();
        }
    }
    paths[1][n].clone()
}

fn halving(low: i64, high: i64, round_up: i64) -> i64 {
    if low >= high {
        return 0;
    }
    let guess = (low + high + round_up) / 2;
    let below = halving(low, guess - 1, round_up);
    guess + below.max(halving(guess + 1, high, round_up))
}

fn both_sides(n: usize) -> i64 {
    let mut c = vec![vec![0; n + 2]; n + 2];
    for l in (1..n).rev() {
        for r in l + 1..=n {
            let costs = (l..=r).map(|k| k + c[l][k - 1] + c[k + 1][r]);
            c[l][r] = costs.min().unwrap_or(0);
        }
    }
    c[1][n] as i64
}
