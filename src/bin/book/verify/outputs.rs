//! Runs a listing, and compares what it prints with what the book shows.

use crate::source::include::Include;
use crate::source::listing::{Listing, program};
use crate::source::submission::Submission;
use crate::tools::{Program, Tools, translation};
use anyhow::{Context, Result, bail, ensure};

/// Compiles `listing` alone, and returns what it prints.
pub fn run(listing: &Listing, tools: &Tools) -> Result<String> {
    let input = Include::read_if_any(listing.input)?;
    let program = Program {
        source: &program(listing.code)?,
        is_printed: true,
        builds: &[&["--edition=2021", "--emit=metadata"], &["--edition=2024"]],
    };
    let shown = listing.output.read().unwrap_or_default();
    let run = tools.run(&program, &input, |run| run.printed == shown)?;
    run.outcome().context("the listing went wrong")?;
    Ok(run.printed)
}

/// Fails unless a translation, given `input`, prints `output` to the byte.
pub fn same_as_rust(
    Submission { name, language, code, .. }: &Submission,
    input: Option<&Include>,
    output: &Include,
) -> Result<()> {
    let (input, shown) = (Include::read_if_any(input)?, output.read()?);
    let printed = translation::run(language, code, &input)
        .with_context(|| format!("{name} went wrong"))?;
    // Quoted, since a space or a line's end may be all that differs.
    ensure!(
        printed == shown,
        "{name} does not print {}\nthe book shows {shown:?}\n\
         but it prints  {printed:?}",
        output.name()
    );
    Ok(())
}

/// Fails unless `output` holds what was `printed`, to the byte.
pub fn compare(output: &Include, printed: &str) -> Result<()> {
    let name = output.name();
    let shown =
        output.read().context("`cargo book bless` writes a new output")?;
    if shown == printed {
        return Ok(());
    }
    let [ours, theirs] = [&shown, printed]
        .map(|text| text.trim_end_matches(['\r', '\n']).lines());
    ensure!(
        ours.ne(theirs),
        "{name} differs from what the listing prints only in its line ends: \
         run `cargo book bless`"
    );
    bail!(
        "{name} differs from what the listing prints\n--- the book shows\n{shown}\
         --- the listing prints\n{printed}\
         --- if the change is deliberate, run `cargo book bless`",
    )
}
