//! Joins the theme's many small files into a few, so that a page makes few
//! requests, and copies the fonts. Git ignores all that is written here.

mod features;
pub mod files;
mod fonts;
mod order;

use anyhow::Result;
use mdbook_preprocessor::book::Book;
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

/// Writes the files, and gives each page of `book` its scripts. The chapters are
/// in the folder `source`. A book with no theme keeps mdBook's own.
pub fn attach(book: &mut Book, source: &Path) -> Result<()> {
    if !Path::new("theme").is_dir() {
        return Ok(());
    }
    fonts::provide()?;
    join_styles()?;
    features::attach(book, source)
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
