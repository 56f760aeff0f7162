//! The Stone Game itself, which five judges set with different limits.

use super::loop_order::{
    Diagonal::{First, InPass},
    FORWARDS, INNER_BACKWARDS, OUTER_FORWARDS,
    Reversed::{Inner, Outer},
    one_row, table_forwards,
};
use super::margins::{MARGIN, SCORE};
use super::play::{self, Move};
use super::{row_of, total};
use crate::linear;
use crate::problems::record::mistake::{
    MINUS_ONE_MARKER, SHARED_LINES, ZERO_MARKER,
};
use crate::problems::record::{Input, Mistake, Problem, Solver};
use itertools::Itertools;

/// What their records have in common.
pub const EITHER_END: Problem = Problem {
    function: "margin",
    solve: |row| linear::margin(row.list()),
    asks_for: &MARGIN,
    numbers: &[&MARGIN, &SCORE],
    explain: ("Perfect game", |row| {
        play::perfect_game(&row.list().to_vec(), &|row| moves(row))
    }),
    trace_page: Some("table.html"),
    marker_cases,
    mistakes: MISTAKES,
    ..Problem::USUAL
};

/// An interval of even length never has a negative margin. So a memo of the
/// mover's margin keeps half of its answers, and survives a marker of -1. One
/// that keeps to Alice's side, or makes two moves at a time, does not.
fn marker_cases() -> Vec<(Input, &'static Mistake)> {
    vec![
        // The last pile keeps the total odd, for 877.
        (row_of(&[(43, 0), (1, 1)]), &ZERO_MARKER),
        // Alice's margin is 0 at each of her turns.
        (row_of(&[(43, 1), (1, 2)]), &ZERO_MARKER),
        // Bob gets the middle pile, so Alice's margin is -1 at her turns,
        (row_of(&[(22, 1), (1, 3), (22, 1)]), &MINUS_ONE_MARKER),
        // and here at his turns too.
        (row_of(&[(22, 0), (1, 1), (22, 0)]), &MINUS_ONE_MARKER),
        // Each player gets one of the middle piles, and scores -1.
        (row_of(&[(22, 0), (2, -1), (22, 0)]), &MINUS_ONE_MARKER),
    ]
}

/// Taking the pile at either end.
pub fn moves(row: &[i32]) -> Vec<Move<Vec<i32>>> {
    let take = |end, pile: i32, rest: &[i32]| Move {
        words: format!("takes {end}{pile}"),
        points: pile.into(),
        next: rest.into(),
    };
    match *row {
        [] => vec![],
        [only] => vec![take("", only, &[])],
        [left, .., right] => vec![
            take("the left ", left, &row[1..]),
            take("the right ", right, &row[..row.len() - 1]),
        ],
    }
}

/// The piles at even places, minus those at odd places.
pub fn even_minus_odd(row: &Input) -> i64 {
    let even = row.list().iter().copied().step_by(2).collect_vec();
    2 * total(&even) - total(row.list())
}

const GREEDY: Mistake = Mistake {
    story: "Your numbers are those of greedy play, which takes the larger end.",
    address: "game.html#the-obvious-strategy",
};
const GREEDY_BOB: Mistake = Mistake {
    story: "Your numbers are those of a game in which Bob is greedy, and \
            takes the larger end. A perfect Bob does better.",
    ..GREEDY
};
const ANY_PILE: Mistake = Mistake {
    story: "Your numbers are those of a game in which each player takes the \
            largest pile left, wherever it lies. Only an end may be taken.",
    address: "game.html#the-rules",
};
const MAX_TWICE: Mistake = Mistake {
    story: "Your numbers are those of a game in which Bob helps Alice: the \
            max is taken on his turn as well as hers.",
    address: "practice.html#bug-1-two-moves-at-a-time",
};
const PARITY: Mistake = Mistake {
    story: "Your numbers are those of the parity strategy, which takes every \
            other pile. That is not always the best play.",
    address: "parity.html#what-it-does-not-say",
};
const WHOSE_TURN: Mistake = Mistake {
    story: "Your numbers are those of a game in which Bob starts whenever \
            the count is odd. An interval's length alone does not tell whose \
            turn it is.",
    address: "practice.html#bug-5-whose-turn",
};
const ADDS_THE_REST: Mistake = Mistake {
    story: "Your number is always the row's total, as if Alice took every \
            pile. After her move it is Bob who plays the rest of the row, so \
            its margin must be subtracted, not added.",
    address: "minimax.html#from-two-scores-to-one-number",
};

const MISTAKES: &[(&Mistake, Solver)] = &[
    (&GREEDY, |row| play(row.list(), greedy_left, greedy_left)),
    (&GREEDY, |row| play(row.list(), greedy_right, greedy_right)),
    (&GREEDY, |row| play(row.list(), greedy_left, greedy_right)),
    (&GREEDY_BOB, |row| play(row.list(), best, greedy_left)),
    (&GREEDY_BOB, |row| play(row.list(), best, greedy_right)),
    (&ANY_PILE, |row| {
        let rising = row.list().iter().sorted();
        rising.fold(0, |rest, &pile| i64::from(pile) - rest)
    }),
    (&MAX_TWICE, |row| play(row.list(), best, worst)),
    (&PARITY, |row| even_minus_odd(row).abs()),
    (&WHOSE_TURN, |row| {
        let sign = if row.size().is_multiple_of(2) { 1 } else { -1 };
        sign * linear::margin(row.list())
    }),
    (&ADDS_THE_REST, |row| total(row.list())),
    (&FORWARDS, |row| table_forwards(row.list(), ends, First)),
    (&FORWARDS, |row| table_forwards(row.list(), ends, InPass)),
    (&OUTER_FORWARDS, |row| one_row(row.list(), ends, Outer, First)),
    (&OUTER_FORWARDS, |row| one_row(row.list(), ends, Outer, InPass)),
    (&INNER_BACKWARDS, |row| one_row(row.list(), ends, Inner, First)),
    (&INNER_BACKWARDS, |row| one_row(row.list(), ends, Inner, InPass)),
    // The recursion may stop at one pile, or at none.
    (&SHARED_LINES, |row| {
        shared_memo(row.list(), 1, &mut vec![None; row.size()])
    }),
    (&SHARED_LINES, |row| {
        shared_memo(row.list(), 0, &mut vec![None; row.size()])
    }),
];

/// Whether a player takes the left end, given each end's pile and the margin
/// that taking it leads to.
type Player = fn([i32; 2], [i64; 2]) -> bool;

fn greedy_left([left, right]: [i32; 2], _: [i64; 2]) -> bool {
    left >= right
}

fn greedy_right([left, right]: [i32; 2], _: [i64; 2]) -> bool {
    left > right
}

fn best(_: [i32; 2], [left, right]: [i64; 2]) -> bool {
    left >= right
}

fn worst(ends: [i32; 2], margins: [i64; 2]) -> bool {
    !best(ends, margins)
}

/// The mover's margin on a short row.
fn play(row: &[i32], mover: Player, other: Player) -> i64 {
    let [left, .., right] = *row else { return total(row) };
    let take_left = i64::from(left) - play(&row[1..], other, mover);
    let rest = &row[..row.len() - 1];
    let take_right = i64::from(right) - play(rest, other, mover);
    let margins = [take_left, take_right];
    if mover([left, right], margins) { take_left } else { take_right }
}

/// The piles at the two ends.
fn ends(row: &[i32]) -> [i64; 2] {
    [row[0], row[row.len() - 1]].map(i64::from)
}

/// A memo that knows an interval by its right end alone. Its last cell is for
/// the right end of `row`, and the recursion stops at `base` piles.
fn shared_memo(row: &[i32], base: usize, memo: &mut [Option<i64>]) -> i64 {
    if row.len() <= base {
        return total(row);
    }
    let (n, r) = (row.len(), memo.len() - 1);
    if let Some(known) = memo[r] {
        return known;
    }
    let take_left = i64::from(row[0]) - shared_memo(&row[1..], base, memo);
    let rest = shared_memo(&row[..n - 1], base, &mut memo[..r]);
    *memo[r].insert(take_left.max(i64::from(row[n - 1]) - rest))
}
