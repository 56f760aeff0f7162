//! Compares what a listing prints with what the book shows.

use super::program;
use crate::source::listing::Listing;
use anyhow::{Context, Result, ensure};

/// Fails unless they are the same, to the byte.
pub fn compare(listing: &Listing) -> Result<()> {
    let shown = listing
        .output
        .read()
        .context("`cargo book bless` writes a new output")?;
    let printed = program::run(listing)?;
    ensure!(
        shown == printed,
        "{} differs from what the listing prints\n--- the book shows\n{shown}\
         --- the listing prints\n{printed}\
         --- if the change is deliberate, run `cargo book bless`",
        listing.output.name()
    );
    Ok(())
}
