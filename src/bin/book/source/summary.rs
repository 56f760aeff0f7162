//! Finds the chapters without mdBook's help.

use super::{chapter::Chapter, settings};
use anyhow::{Context, Result};
use mdbook_summary::{SummaryItem, parse_summary};
use std::fs;
use std::path::{Path, PathBuf};

/// Every chapter that the summary names, in order.
pub fn chapters() -> Result<Vec<Chapter>> {
    let folder = &settings::load()?.book.src;
    let read = |path: &Path| {
        fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))
    };
    let summary = parse_summary(&read(&folder.join("SUMMARY.md"))?)?;
    let items = [
        summary.prefix_chapters,
        summary.numbered_chapters,
        summary.suffix_chapters,
    ];
    let paths = files(items.concat()).into_iter().map(|file| folder.join(file));
    paths.map(|path| Chapter::parse(&path, &read(&path)?)).collect()
}

/// The files behind `items`, at any depth. A draft chapter has none.
fn files(items: Vec<SummaryItem>) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for item in items {
        if let SummaryItem::Link(link) = item {
            found.extend(link.location);
            found.extend(files(link.nested_items));
        }
    }
    found
}
