//! The checks that stand between a chapter's source and its page.

mod arithmetic;
mod examples;
mod figures;
mod files;
mod functions;
mod languages;
mod outputs;
mod phrases;
mod prose;
pub mod submissions;
mod workbenches;

use crate::source::listing::{self, Listing};
use crate::source::submission;
use crate::source::{chapter::Chapter, include::Include};
use crate::tools::Tools;
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

/// Checks every chapter.
pub fn book(chapters: &[Chapter], tools: &Tools) -> Result<()> {
    workbenches::check_names(chapters)?;
    all([listings(chapters, tools), statements(chapters)])?;
    // Last, since figures call the solvers with no time limit.
    figures::check(chapters)
}

fn listings(chapters: &[Chapter], tools: &Tools) -> Result<()> {
    let listings = listing::all(chapters)?;
    files::no_orphans(&listings)?;
    languages::check(chapters)?;
    let printed = printed(&listings, tools)?;
    each(&printed, |p| p.place, |p| outputs::compare(p.file, &p.text))?;
    submissions::unchanged(&submission::all(&listings)?)?;
    each(&listings, |listing| &listing.place, files::shown_as_run).map(drop)
}

fn statements(chapters: &[Chapter]) -> Result<()> {
    let checked = chapters.iter().flat_map(|chapter| {
        chapter.statements.iter().map(|statement| {
            prose::check(statement)
                .and_then(|()| examples::check(statement))
                .with_context(|| chapter.place(&statement.range))
        })
    });
    all(checked).map(drop)
}

/// What a listing prints now, and the file for that.
pub struct Printed<'a> {
    place: &'a str,
    pub file: &'a Include,
    pub text: String,
}

/// What the listings print, once their code is known to be sound.
pub fn printed<'a>(
    listings: &'a [Listing],
    tools: &Tools,
) -> Result<Vec<Printed<'a>>> {
    let run = |listing: &'a Listing| {
        files::same_code(listing)?;
        let (place, text) = (&listing.place, outputs::run(listing, tools)?);
        Ok(Printed { place, file: listing.output, text })
    };
    let printed = each(listings, |listing| &listing.place, run)?;
    functions::check(listings, tools)?;
    Ok(printed)
}

/// Does `job` for all the `items` at once. A failure names its item's `place`.
fn each<'a, Item: Sync, T: Send>(
    items: &'a [Item],
    place: fn(&Item) -> &str,
    job: impl Fn(&'a Item) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let placed = |item| job(item).with_context(|| place(item).to_owned());
    all(items.par_iter().with_max_len(1).map(placed).collect::<Vec<_>>())
}

/// The values, or every failure among them.
pub fn all<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let (mut done, mut failures) = (Vec::new(), Vec::new());
    for result in results {
        match result {
            Ok(value) => done.push(value),
            Err(error) => failures.push(format!("{error:#}")),
        }
    }
    ensure!(failures.is_empty(), failures.join("\n\nerror: "));
    Ok(done)
}
