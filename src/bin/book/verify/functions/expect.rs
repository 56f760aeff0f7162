//! The ways to tell whether a call gave the right result.

use anyhow::{Result, ensure};
use std::fmt::Debug;
use stone_game::problems::record::{Input, Problem};
use stone_game::problems::references::{self, game};

/// An input of a problem, and its value by the problem's reference.
pub struct TestCase {
    pub problem: &'static Problem,
    pub input: Input,
    pub value: i64,
}

/// Fails unless the text is what a right function gives, printed with `{:?}`.
pub type Expect = fn(&TestCase, &str) -> Result<()>;

fn is(got: &str, right: impl Debug) -> Result<()> {
    ensure!(got == format!("{right:?}"), "it gives {got}, not {right:?}");
    Ok(())
}

/// The margin of a game, or the cost or score of a plan.
pub fn value(case: &TestCase, got: &str) -> Result<()> {
    is(got, case.value)
}

/// What the problem's judge asks for.
pub fn answer(case: &TestCase, got: &str) -> Result<()> {
    let answer = (case.problem.asks_for.express)(&case.input, case.value);
    is(got, format_args!("{answer}"))
}

fn is_877(piles: &[i32]) -> bool {
    piles.len().is_multiple_of(2) && references::total(piles) % 2 != 0
}

pub fn wins_877(case: &TestCase, got: &str) -> Result<()> {
    if is_877(case.input.list()) { answer(case, got) } else { Ok(()) }
}

/// Pairing has no record, so it borrows another problem's rows.
pub fn pairs(case: &TestCase, got: &str) -> Result<()> {
    is(got, references::value("pairing", &case.input)?)
}

/// The cost of merging, on another problem's shorter rows.
pub fn merged(case: &TestCase, got: &str) -> Result<()> {
    is(got, references::value("slimes", &case.input)?)
}

pub fn two_rows(case: &TestCase, got: &str) -> Result<()> {
    let (a, b) = case.input.list().split_at(case.input.size() / 3);
    is(got, references::two_rows(a, b))
}

pub fn bitmask(case: &TestCase, got: &str) -> Result<()> {
    let first_ten = &case.input.list()[..case.input.size().min(10)];
    is(got, references::neighbours_thrown_away(first_ten))
}

pub fn forms(case: &TestCase, got: &str) -> Result<()> {
    let (alice, bob) = game(case.input.list());
    let right = ((alice, bob), alice, alice, alice);
    is(got, (case.input.size() > 0).then_some(right))
}

pub fn greedy_game(case: &TestCase, got: &str) -> Result<()> {
    is(got, references::greedy(case.input.list()))
}

/// Every move takes an end, and keeps all that the mover could have had.
pub fn perfect_game(case: &TestCase, got: &str) -> Result<()> {
    let piles = case.input.list();
    let moves: Vec<usize> = serde_json::from_str(got)?;
    ensure!(moves.len() == piles.len(), "it makes {} moves", moves.len());
    let scores: Vec<_> = references::intervals(piles).collect();
    let mut l = 0;
    for (&index, length) in moves.iter().zip((1..=piles.len()).rev()) {
        let due = scores[length][l].0;
        ensure!(
            index == l || index == l + length - 1,
            "pile {index} is no end"
        );
        l += usize::from(index == l);
        let got = i64::from(piles[index]) + scores[length - 1][l].1;
        ensure!(got == due, "taking pile {index} is not a best move");
    }
    Ok(())
}

pub fn parity(case: &TestCase, got: &str) -> Result<()> {
    let piles = case.input.list();
    if !is_877(piles) {
        return Ok(());
    }
    let ((even, odd), n) = (references::classes(piles), piles.len());
    let richer = |l| if (l % 2 == 0) == (even > odd) { l } else { n - 1 - l };
    is(got, (even - odd, Vec::from_iter((0..n / 2).map(richer))))
}
