//! Checks that a reader who has chosen a language meets no listing without it.

use super::all;
use crate::source::{chapter::Chapter, listing, summary};
use anyhow::{Result, ensure};

/// The parts after these may keep their tuned code in Rust alone.
const TRANSLATED_PARTS: usize = 2;

/// Fails if a listing in the book's first parts has no translations.
pub fn check(chapters: &[Chapter]) -> Result<()> {
    let promised = summary::first_parts(TRANSLATED_PARTS)?;
    let mut listings = Vec::new();
    for chapter in chapters.iter().filter(|it| promised.contains(&it.path)) {
        listings.extend(listing::find(chapter)?);
    }
    let checked = listings.iter().map(|listing| {
        ensure!(
            !listing.translations.is_empty(),
            "{}: a listing in the first {TRANSLATED_PARTS} parts needs a file \
             in each folder of examples/translations",
            listing.place
        );
        Ok(())
    });
    all(checked).map(drop)
}
