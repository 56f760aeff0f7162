//! Finds the chapters without mdBook's help.

use super::{chapter::Chapter, settings};
use anyhow::{Context, Result};
use mdbook_summary::{Summary, SummaryItem, parse_summary};
use std::fs;
use std::path::{Path, PathBuf};

/// Every chapter that the summary names, in order.
pub fn chapters() -> Result<Vec<Chapter>> {
    let summary = summary()?;
    let items = [
        summary.prefix_chapters,
        summary.numbered_chapters,
        summary.suffix_chapters,
    ];
    let paths = paths(items.concat())?.into_iter();
    paths.map(|path| Chapter::parse(&path, &read(&path)?)).collect()
}

/// The paths of the chapters in the book's first `count` parts.
pub fn first_parts(count: usize) -> Result<Vec<PathBuf>> {
    let items = summary()?.numbered_chapters;
    let is_title = |item: &_| matches!(item, SummaryItem::PartTitle(_));
    // What comes before the first title is in no part.
    let parts = items.split(is_title).skip(1).take(count);
    paths(parts.flatten().cloned().collect())
}

fn summary() -> Result<Summary> {
    parse_summary(&read(&settings::load()?.book.src.join("SUMMARY.md"))?)
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// The paths behind `items`, at any depth. A draft chapter has none.
fn paths(items: Vec<SummaryItem>) -> Result<Vec<PathBuf>> {
    let folder = &settings::load()?.book.src;
    let mut found = Vec::new();
    for item in items {
        if let SummaryItem::Link(link) = item {
            found.extend(link.location.map(|file| folder.join(file)));
            found.extend(paths(link.nested_items)?);
        }
    }
    Ok(found)
}
