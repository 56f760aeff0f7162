//! Pairs the printed functions with their specs, and refuses one that has none.

use super::specs::{self, SPECS, Spec};
use crate::source::fence::Kind;
use crate::source::functions::{Function, called, defined};
use crate::source::listing::{Listing, example};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::HashSet;

/// A function to be tested, and the first listing that prints it.
pub struct PrintedFunction<'a> {
    pub listing: &'a Listing<'a>,
    pub name: String,
    pub spec: &'static Spec,
    /// The included text that holds it.
    text: String,
}

/// Each function that has a spec, once.
pub fn all<'a>(listings: &'a [Listing]) -> Result<Vec<PrintedFunction<'a>>> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for listing in listings {
        let functions = in_listing(listing).context(listing.place.clone())?;
        let new = functions.into_iter().filter(|f| {
            seen.insert((f.spec.file, f.text.clone(), f.name.clone()))
        });
        // One call may test several functions.
        found.extend(new.unique_by(|f| (f.spec.file, f.spec.call)));
    }
    Ok(found)
}

/// The functions that `listing` prints and a spec calls. A public one must have
/// a spec, unless it is wrong on purpose, or is in an example that is judged.
fn in_listing<'a>(listing: &'a Listing) -> Result<Vec<PrintedFunction<'a>>> {
    let main = example(listing.code)?.name();
    let is_judged = listing.code.solves.is_some();
    let (mut found, mut names) = (Vec::new(), HashSet::new());
    for include in &listing.code.includes {
        let (file, text) = (include.name(), include.read()?);
        let is_wrong = listing.code.kind == Kind::Wrong && file == main;
        let excused = is_wrong || (is_judged && !file.starts_with("src"));
        for Function { name, public } in defined(&text).context(file.clone())? {
            // A call reaches only one function of a name.
            let is_first = names.insert(name.clone());
            match spec_of(&file, &name)?.filter(|_| is_first) {
                Some(spec) => {
                    let text = text.clone();
                    found.push(PrintedFunction { listing, name, spec, text });
                }
                None => ensure!(
                    excused || !public,
                    "nothing holds `{name}` in {file} against a reference: \
                     give it a name of its own, and a line in {}",
                    specs::FILE
                ),
            }
        }
    }
    Ok(found)
}

/// The spec that calls the function `name` in `file`.
fn spec_of(file: &str, name: &str) -> Result<Option<&'static Spec>> {
    for spec in SPECS.iter().filter(|spec| spec.file == file) {
        if called(spec.call)?.iter().any(|called| called == name) {
            return Ok(Some(spec));
        }
    }
    Ok(None)
}
