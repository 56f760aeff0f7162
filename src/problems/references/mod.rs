//! The right answers, worked out with no help from the solvers.
//!
//! Each problem has one reference. It serves the solvers' tests, the checks of
//! the printed functions and the claims in the prose. The references themselves
//! are tested against brute forces, in tests/solvers/brute_force.rs.

mod edge_cases;
mod fusing;
mod games;
mod intervals;
mod worked_games;

pub use edge_cases::{edge_cases, every_row};
pub use fusing::*;
pub use games::*;
pub use worked_games::*;

use super::record::Argument::{List, Number, Word};
use super::record::Input;
use anyhow::{Result, bail};

/// What `solve` must give, in the record whose `id` this is. Pairing has no
/// record, but has a reference all the same.
pub fn value(id: &str, input: &Input) -> Result<i64> {
    let letters = |word: &str| Vec::from_iter(word.chars().map(|c| c as i64));
    Ok(match (id, &input.0[..]) {
        ("book" | "877" | "486" | "atcoder" | "cses", [List(row)]) => {
            lead(game(row))
        }
        ("ii", [List(row)]) => lead(ii(row)),
        ("iii", [List(row)]) => lead(iii(row)),
        ("iv", [Number(_)]) if iv(input.number()) => 1,
        ("iv", [Number(_)]) => -1,
        ("vii", [List(row)]) => lead(vii(row)),
        ("viii", [List(row)]) => lead(viii(row)),
        ("ring", [List(row)]) => lead(ring(row)),
        ("slimes", [List(row)]) => intervals::merging(&wide(row), 2),
        ("1000", [List(row), Number(2..)]) => {
            intervals::merging(&wide(row), input.number())
        }
        ("375", [Number(_)]) => intervals::guessing(input.number()),
        ("v", [List(row)]) => intervals::stone_game_v(&wide(row)),
        ("pairing", [List(row)]) => intervals::pairs(&wide(row)),
        ("1039", [List(row)]) => intervals::triangulation(&wide(row)),
        ("312", [List(row)]) => intervals::balloons(&wide(row)),
        ("516", [Word(word)]) => intervals::palindrome(&letters(word)),
        ("664", [Word(word)]) => intervals::strokes(&letters(word)),
        _ => bail!("no problem called `{id}` takes `{input}`"),
    })
}

/// The piles, in a type in which they can be added up.
pub fn wide(piles: &[i32]) -> Vec<i64> {
    piles.iter().map(|&pile| i64::from(pile)).collect()
}

/// The stones in a row.
pub fn total(piles: &[i32]) -> i64 {
    piles.iter().map(|&pile| i64::from(pile)).sum()
}
