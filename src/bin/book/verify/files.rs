//! Checks that the page, the listing and the example are the same thing.

use crate::source::directive::DIRECTIVE;
use crate::source::include::Include;
use crate::source::listing::{Listing, example};
use crate::source::submission::RECORD;
use anyhow::{Result, bail, ensure};
use regex::Regex;
use std::collections::BTreeSet;
use std::{fs, path::Path, sync::LazyLock};
use walkdir::WalkDir;

/// A module of the crate, or a file, that an example takes code from.
static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"\bstone_game((?:::\w+)+?)(?:::\{|(?:::\w+)?(?: as \w+)?[;(])|#\[path = "([^"]+)"\]"#).unwrap()
});
/// A Rust line that mdBook hides, or from which it takes a `#`.
static HIDDEN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\s*#([# ]|$)").unwrap());

/// Fails unless `listing` prints from just the files that its example uses.
pub fn same_code(listing: &Listing) -> Result<()> {
    let example = &example(listing.code)?.path;
    let mut used = BTreeSet::new();
    for import in IMPORT.captures_iter(&fs::read_to_string(example)?) {
        used.insert(match import.get(2) {
            Some(file) => Include::new(example, file.as_str())?.name(),
            None => format!("src{}.rs", import[1].replace("::", "/")),
        });
    }
    let others = listing.code.includes.iter().filter(|i| i.path != *example);
    let printed: BTreeSet<String> = others.map(Include::name).collect();
    ensure!(
        printed == used,
        "the listing prints {printed:?}, but {} uses {used:?}",
        example.display()
    );
    Ok(())
}

/// Fails if mdBook would alter any of `listing` on its way to the page.
pub fn shown_as_run(listing: &Listing) -> Result<()> {
    for include in listing.includes() {
        let is_rust = include.name().ends_with(".rs");
        for line in include.read()?.split('\n') {
            let cause = if DIRECTIVE.is_match(line) || line.contains(r"\{{#") {
                "mdBook would take it for a directive"
            } else if is_rust && HIDDEN.is_match(line) {
                "mdBook would hide or alter it"
            } else if line.contains('\r') {
                "save the file with LF line ends, and not CRLF"
            } else if line.contains(|c: char| c.is_control() && c != '\t') {
                "it holds a control character"
            } else {
                continue;
            };
            bail!(
                "the page cannot show {line:?} from {}: {cause}",
                include.name()
            );
        }
    }
    Ok(())
}

/// Fails if a file in examples/ is part of no listing.
pub fn no_orphans(listings: &[Listing]) -> Result<()> {
    let mut orphans = Vec::new();
    for entry in WalkDir::new("examples").sort_by_file_name() {
        let path = entry?.into_path();
        // Editors and file managers leave hidden files about.
        let hidden = path.iter().any(|name| name.as_encoded_bytes()[0] == b'.');
        let mut includes = listings.iter().flat_map(Listing::includes);
        let used =
            path == Path::new(RECORD) || includes.any(|i| i.path == path);
        if path.is_file() && !hidden && !used {
            orphans.push(format!("{} belongs to no chapter", path.display()));
        }
    }
    ensure!(orphans.is_empty(), orphans.join("\nerror: "));
    Ok(())
}
