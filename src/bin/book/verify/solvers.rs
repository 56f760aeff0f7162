//! Puts the printed solvers through the checker.

use crate::source::listing::Listing;
use anyhow::{Result, bail};
use stone_game::practice::{self, Verdict};
use stone_game::{by_length, linear, memo, minimax, one_row, table};

type Solver = fn(&[i32]) -> i64;

/// A listing tries a solver on a few rows; these go through the checker too.
const SOLVERS: [(&str, Solver); 6] = [
    ("src/minimax.rs", |piles| match piles.len() {
        ..=16 => minimax::margin(piles),
        _ => one_row::margin(piles),
    }),
    ("src/memo.rs", memo::margin),
    ("src/table.rs", table::margin),
    ("src/one_row.rs", one_row::margin),
    ("src/by_length.rs", by_length::margin),
    ("src/linear.rs", linear::margin),
];

/// Fails if a solver that `listings` print is broken.
pub fn check(listings: &[Listing]) -> Result<()> {
    for (file, solver) in SOLVERS {
        let prints_it = |listing: &&Listing| {
            listing.code.includes.iter().any(|i| i.name() == file)
        };
        let places: Vec<&str> =
            listings.iter().filter(prints_it).map(|l| &*l.place).collect();
        if !places.is_empty() {
            match practice::check(solver) {
                Verdict::Agreed(_) => {}
                verdict => bail!(
                    "{}: the solver in {file} is broken: {verdict}",
                    places.join(", ")
                ),
            }
        }
    }
    Ok(())
}
