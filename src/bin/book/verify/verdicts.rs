//! Asks the judge about a listing, as a reader would.

use crate::process::cargo;
use crate::source::listing::Listing;
use anyhow::{Context, Result, ensure};
use std::fs;

const MANIFEST: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml");

/// What `cargo judge solution.rs` prints, when that file is what Copy gives.
pub fn of(listing: &Listing) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("solution.rs");
    fs::write(&file, listing.code.text()?)?;
    let output = cargo(&["run", "--quiet", "--manifest-path", MANIFEST])
        .args(["--bin", "stone-judge", "--"])
        .arg(file)
        .env("NO_COLOR", "1")
        .output()
        .context("cannot run the judge")?;
    ensure!(
        matches!(output.status.code(), Some(0 | 1))
            && !output.stdout.is_empty(),
        "the judge gave no verdict:\n{}",
        String::from_utf8_lossy(&output.stderr).trim_end()
    );
    Ok(String::from_utf8(output.stdout)?)
}
