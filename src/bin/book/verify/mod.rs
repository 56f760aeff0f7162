//! The checks that stand between a chapter's source and its page.

mod outputs;
pub mod program;
mod solvers;

use crate::source::chapter::Chapter;
use crate::source::listing::{self, Listing};
use anyhow::{Result, ensure};
use rayon::prelude::*;

/// Checks every chapter.
pub fn book(chapters: &[Chapter]) -> Result<()> {
    each(&listings(chapters)?, outputs::compare).map(drop)
}

/// Every listing, once the solvers that they print are known to be sound.
pub fn listings(chapters: &[Chapter]) -> Result<Vec<Listing<'_>>> {
    let mut listings = Vec::new();
    for chapter in chapters {
        listings.extend(listing::find(chapter)?);
    }
    solvers::check(&listings)?;
    Ok(listings)
}

/// Does `job` for all the listings at once, and reports every failure.
pub fn each<'a, T: Send>(
    listings: &[Listing<'a>],
    job: fn(&Listing<'a>) -> Result<T>,
) -> Result<Vec<T>> {
    let results: Vec<Result<T>> = listings.par_iter().map(job).collect();
    let (mut done, mut failures) = (Vec::new(), Vec::new());
    for (listing, result) in listings.iter().zip(results) {
        match result {
            Ok(value) => done.push(value),
            Err(error) => {
                failures.push(format!("{}: {error:#}", listing.place))
            }
        }
    }
    ensure!(failures.is_empty(), failures.join("\n\nerror: "));
    Ok(done)
}
