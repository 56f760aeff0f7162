//! The commands that drive mdBook.

use super::install::{self, Need};
use super::links;
use crate::process::{cargo, run};
use crate::source::settings;
use anyhow::Result;
use std::path::{self, PathBuf};
use std::process::Command;

fn mdbook(need: Need, args: &[&str]) -> Result<()> {
    run(Command::new("mdbook").args(args).env("PATH", install::path(need)?))
}

/// Builds the book, checks its links, and returns its first page.
pub fn build() -> Result<PathBuf> {
    eprintln!("Building the book and running its listings (about a minute)");
    mdbook(Need::Building, &["build"])?;
    links::check()?;
    let index =
        path::absolute(settings::load()?.build.build_dir.join("index.html"))?;
    println!("The book is at {}", index.display());
    Ok(index)
}

/// Builds the book and shows it, if there is a browser to show it in.
pub fn open() -> Result<()> {
    if open::that_detached(build()?).is_err() {
        println!("No browser was found, so open that file yourself.");
    }
    Ok(())
}

/// Serves the book until interrupted.
pub fn serve(port: u16) -> Result<()> {
    mdbook(Need::Serving, &["serve", "--port", &port.to_string()])
}

/// Every check that needs only Rust.
pub fn test() -> Result<()> {
    let path = install::path(Need::Building)?;
    eprintln!("Testing the crate and the book (a few minutes)");
    // First, since it calls the solvers under a time limit. The build then
    // reuses its results.
    mdbook(Need::Building, &["test"])?;
    // Some faults show only in a checkout that has been built.
    build()?;
    // The ignored tests need mdbook. The skipped one repeats `mdbook test`.
    run(cargo(&["test", "--", "--include-ignored"])
        .args(["--skip", "every_listing_in_the_book"])
        .env("PATH", path))?;
    println!("All checks passed.");
    Ok(())
}
