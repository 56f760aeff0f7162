//! The measurements that the README repeats.

use super::measurements::{ratio, time};
use crate::source::cases::Solver::{ByLength, Linear, OneRow};
use crate::source::cases::{Case, Shape};
use crate::source::results::Results;
use anyhow::Result;

/// The README's headline figures.
pub fn headline(results: &Results) -> Result<String> {
    let case = |solver, piles| Case { solver, piles, shape: Shape::Random };
    let gain = |solver, n| ratio(results, case(OneRow, n), case(solver, n));
    Ok(format!(
        "Against the textbook one-row DP, `linear` is {} times faster on 500 piles and\n\
         {} times on 5,000, where `by_length` is {} times faster. `linear` solves ten\n\
         million piles in {}.\n",
        gain(Linear, 500)?,
        gain(Linear, 5000)?,
        gain(ByLength, 5000)?,
        time(results, case(Linear, 10_000_000))?,
    ))
}

#[test]
fn the_readme_quotes_the_results_file() {
    let headline = headline(&Results::load().unwrap()).unwrap();
    let readme = std::fs::read_to_string("README.md").unwrap();
    assert!(readme.contains(&headline), "README.md should say:\n{headline}");
}
