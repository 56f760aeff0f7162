//! Accepts what the listings now print.

use crate::source::{listing, summary};
use crate::tools::{Purpose, Tools};
use crate::verify::{self, Printed};
use anyhow::Result;
use std::fs;

/// Rewrites every output file, unless a solver or a listing is broken.
pub fn bless() -> Result<()> {
    let chapters = summary::chapters()?;
    let listings = listing::all(&chapters)?;
    let printed = verify::printed(&listings, &Tools::new(Purpose::Build)?)?;
    let mut changed = 0;
    for Printed { file, text, .. } in &printed {
        if file.read().ok().as_ref() != Some(text) {
            fs::write(&file.path, text)?;
            println!("Rewrote {}", file.name());
            changed += 1;
        }
    }
    println!("{changed} of {} outputs changed.", printed.len());
    Ok(())
}
