//! LeetCode 1510, Stone Game IV: take a square number of stones from one heap.

use super::common::margins::WINS;
use super::record::{Argument, Input, Kind, Limits, Mistake, Problem};
use crate::relatives::stone_game_iv::alice_wins;
use itertools::{Itertools, chain};

pub const PROBLEM: Problem = Problem {
    id: "iv",
    title: "Stone Game IV",
    methods: &["winnerSquareGame", "winner_square_game"],
    function: "alice_wins",
    limits: || Limits::of("n", Kind::Number(1..=100_000)),
    solve: |heap| value(alice_wins(heap.number())),
    asks_for: &WINS,
    own_cases,
    full_size_cases: 1,
    steps: |n| n * n.isqrt(),
    complexity: "O(n√n)",
    explain: ("Perfect game", |heap| explain(heap.number())),
    mistakes: &[
        (&PATTERN, |heap| value(![0, 2].contains(&(heap.number() % 5)))),
        (&LARGEST_SQUARE, |heap| value(greed_wins(heap.number()))),
    ],
    ..Problem::USUAL
};

const PATTERN: Mistake = Mistake {
    story: "Your answers follow the pattern of the first lost heaps, which \
            leave 0 or 2 when divided by 5. That pattern fails at 25.",
    address: "relatives.html#stone-game-iv",
};
const LARGEST_SQUARE: Mistake = Mistake {
    story: "Your answers are those of a game in which both players always \
            take the largest square. A smaller one may leave a lost heap.",
    ..PATTERN
};

fn value(wins: bool) -> i64 {
    if wins { 1 } else { -1 }
}

fn greed_wins(n: usize) -> bool {
    n > 0 && !greed_wins(n - n.isqrt().pow(2))
}

/// Nearly every large heap is won, so the lost ones are sought out. So are the
/// squares, which a loop that stops one short gets wrong.
fn own_cases(_: &Limits) -> Vec<Input> {
    let lost = [109, 130, 260, 520, 1057, 4155, 10_054];
    // Wherever a list of squares is cut short, it goes wrong on one of these.
    let need_large_squares = [54_692, 96_130, 99_372];
    let squares = (8..=40).map(|root| root * root);
    let heaps = chain!(lost, need_large_squares, squares);
    heaps.map(|n| Input(vec![Argument::Number(n)])).collect()
}

fn explain(n: usize) -> String {
    let mut squares = (1..=n.isqrt()).map(|root| root * root);
    match squares.clone().find(|square| !alice_wins(n - square)) {
        Some(square) => format!(
            "Alice takes {square} and leaves {}, a heap that is lost for Bob.",
            n - square
        ),
        None => format!(
            "Alice must take {}, and Bob wins whatever heap that leaves.",
            squares.join(" or ")
        ),
    }
}
