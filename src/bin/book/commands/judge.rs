//! Checks the submissions again, for the tests, and writes nothing.

use crate::source::{listing, submission, summary};
use crate::{tools::Judge, verify::submissions};
use anyhow::{Result, ensure};
use std::path::PathBuf;
use stone_game::drivers::rust::RUST;

/// Runs and judges every one of the `translations`, or else all that is in Rust.
pub fn judge(program: PathBuf, translations: bool) -> Result<()> {
    let chapters = summary::chapters()?;
    let listings = listing::all(&chapters)?;
    let mut submissions = submission::all(&listings)?;
    submissions.retain(|it| (it.language.id != RUST.id) == translations);
    ensure!(!submissions.is_empty(), "the book has nothing to judge");
    submissions::afresh(&submissions, &Judge(program))
}
