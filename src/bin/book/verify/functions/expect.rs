//! How a trial tells whether the numbers that a call gave are right.

use crate::references::{self as right, game, lead};
use crate::source::arguments::Arguments;
use anyhow::{Context, Result, ensure};

/// What a call must give.
#[derive(Clone, Copy)]
pub enum Expect {
    /// The answer to the problem of this name.
    Answer(&'static str),
    /// Numbers that this accepts, given the row.
    Check(fn(&[i32], &[i64]) -> Result<()>),
}

impl Expect {
    /// Fails unless `got` is right for `input`.
    pub fn compare(self, input: &Arguments, got: &[i64]) -> Result<()> {
        match self {
            Expect::Answer(name) => are(got, &[right::answer(name, input)?]),
            Expect::Check(check) => check(input.row().context("no row")?, got),
        }
    }
}

fn are(got: &[i64], right: &[i64]) -> Result<()> {
    ensure!(got == right, "it gives {got:?}, not {right:?}");
    Ok(())
}

fn is_877(piles: &[i32]) -> bool {
    piles.len().is_multiple_of(2) && right::total(piles) % 2 != 0
}

pub fn wins(piles: &[i32], got: &[i64]) -> Result<()> {
    are(got, &[(lead(game(piles)) > 0).into()])
}

pub fn wins_877(piles: &[i32], got: &[i64]) -> Result<()> {
    if is_877(piles) { wins(piles, got) } else { Ok(()) }
}

pub fn wins_or_ties(piles: &[i32], got: &[i64]) -> Result<()> {
    are(got, &[(lead(game(piles)) >= 0).into()])
}

pub fn margin_ii(piles: &[i32], got: &[i64]) -> Result<()> {
    are(got, &[lead(right::ii(piles))])
}

pub fn passes_then_fails(_: &[i32], got: &[i64]) -> Result<()> {
    are(got, &[1, 0])
}

pub fn forms(piles: &[i32], got: &[i64]) -> Result<()> {
    let (alice, bob) = game(piles);
    let right = [alice, bob, alice, alice, alice];
    are(got, if piles.is_empty() { &[] } else { &right })
}

pub fn greedy_game(piles: &[i32], got: &[i64]) -> Result<()> {
    are(
        got,
        &right::greedy(piles).iter().map(|&i| i as i64).collect::<Vec<_>>(),
    )
}

/// Every move takes an end, and keeps all that the mover could have had.
pub fn perfect_game(piles: &[i32], moves: &[i64]) -> Result<()> {
    ensure!(moves.len() == piles.len(), "it makes {} moves", moves.len());
    let scores: Vec<_> = right::intervals(piles).collect();
    let mut l = 0;
    for (&index, length) in moves.iter().zip((1..=piles.len()).rev()) {
        let (index, due) = (usize::try_from(index)?, scores[length][l].0);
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

pub fn parity(piles: &[i32], got: &[i64]) -> Result<()> {
    if !is_877(piles) {
        return Ok(());
    }
    let ((even, odd), n) = (right::classes(piles), piles.len() as i64);
    let richer =
        |l: i64| if (l % 2 == 0) == (even > odd) { l } else { n - 1 - l };
    let right = [even - odd].into_iter().chain((0..n / 2).map(richer));
    are(got, &right.collect::<Vec<i64>>())
}
