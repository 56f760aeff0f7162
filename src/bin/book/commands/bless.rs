//! Accepts what the listings now print.

use crate::source::chapter::Chapter;
use crate::verify::{each, listings, program};
use anyhow::Result;
use std::fs;

/// Rewrites every output file, unless a solver or a listing is broken.
pub fn bless(chapters: &[Chapter]) -> Result<()> {
    let listings = listings(chapters)?;
    let mut changed = 0;
    for (listing, printed) in
        listings.iter().zip(each(&listings, program::run)?)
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
