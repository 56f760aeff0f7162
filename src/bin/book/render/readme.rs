//! The measurements that the README repeats.

use crate::figures::measurements::{ratio, time};
use crate::source::cases::Solver::{OneRow, Scan, Sum};
use crate::source::cases::{Case, Shape};
use crate::source::results::Results;
use anyhow::Result;

/// The README's headline figures.
pub fn headline(results: &Results) -> Result<String> {
    let case = |solver, piles| Case { solver, piles, shape: Shape::Random };
    let gain = |n| ratio(results, case(OneRow, n), case(Scan, n));
    let long = |solver| case(solver, 10_000_000);
    Ok(format!(
        "Against the textbook one-row DP, `scan` is {} times faster on 500 piles and\n\
         {} times on 5,000. It solves ten million piles in {}, which is {} times\n\
         as long as adding them up, and allocates nothing.\n",
        gain(500)?,
        gain(5000)?,
        time(results, long(Scan))?,
        ratio(results, long(Scan), long(Sum))?,
    ))
}

#[test]
fn the_readme_quotes_the_results_file() {
    let headline = headline(&Results::load().unwrap()).unwrap();
    let readme = std::fs::read_to_string("README.md").unwrap();
    assert!(readme.contains(&headline), "README.md should say:\n{headline}");
}
