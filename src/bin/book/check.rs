//! The checks that stand between a chapter's source and its page.

use crate::chapter::Chapter;
use crate::listing::{self, Listing};
use crate::render;
use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use std::fs;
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

/// Checks everything, then gives each chapter's finished Markdown.
pub fn pages(chapters: &[Chapter], for_rustdoc: bool) -> Result<Vec<String>> {
    let listings = listings(chapters)?;
    each(&listings, compare)?;
    // Last, since figures call the solvers with no time limit.
    chapters.iter().map(|chapter| render::page(chapter, for_rustdoc)).collect()
}

/// Rewrites every output file, unless a solver or a listing is broken.
pub fn bless(chapters: &[Chapter]) -> Result<()> {
    let listings = listings(chapters)?;
    let mut changed = 0;
    for (listing, printed) in
        listings.iter().zip(each(&listings, Listing::run)?)
    {
        if listing.output.read().ok().as_ref() != Some(&printed) {
            fs::write(&listing.output.path, printed)?;
            println!("Rewrote {}", listing.output.name());
            changed += 1;
        }
    }
    println!("{changed} of {} outputs changed.", listings.len());
    Ok(())
}

/// Every listing, once the solvers that they print are known to be sound.
fn listings(chapters: &[Chapter]) -> Result<Vec<Listing<'_>>> {
    let mut listings = Vec::new();
    for chapter in chapters {
        listings.extend(listing::find(chapter)?);
    }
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
    Ok(listings)
}

/// Does `job` for all the listings at once, and reports every failure.
fn each<'a, T: Send>(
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

fn compare(listing: &Listing) -> Result<()> {
    let shown = listing
        .output
        .read()
        .context("`cargo book bless` writes a new output")?;
    let printed = listing.run()?;
    ensure!(
        shown == printed,
        "{} differs from what the listing prints\n--- the book shows\n{shown}\
         --- the listing prints\n{printed}\
         --- if the change is deliberate, run `cargo book bless`",
        listing.output.name()
    );
    Ok(())
}
