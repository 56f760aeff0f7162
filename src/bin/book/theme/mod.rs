//! Joins the theme's many small files into a few, so that a page makes few
//! requests, and copies the fonts. Git ignores all that is written here.

mod features;
pub mod files;
mod fonts;
mod order;

use anyhow::Result;
use mdbook_preprocessor::parse_input;
use std::io::{self, Write};
use std::path::Path;

/// The folders of `theme/` that have styles. Those of a later one win.
const STYLES: [&str; 8] = [
    "page",
    "listing",
    "widget",
    "board",
    "trace",
    "workbench",
    "search",
    "print",
];

/// As a preprocessor: writes the files, and gives each page its scripts.
pub fn preprocess() -> Result<()> {
    let (context, mut book) = parse_input(io::stdin().lock())?;
    fonts::provide()?;
    join_styles()?;
    features::attach(&mut book, &context.config.book.src)?;
    Ok(io::stdout().write_all(&serde_json::to_vec(&book)?)?)
}

/// One stylesheet serves every page, so a browser fetches it only once.
fn join_styles() -> Result<()> {
    let mut styles = String::new();
    for folder in STYLES {
        for (_, text) in files::of_theme(folder, "css")? {
            styles += &text;
        }
    }
    files::write(Path::new("theme/joined.css"), &styles)
}
