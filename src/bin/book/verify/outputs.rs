//! Runs a listing, and compares what it prints with what the book shows.

use crate::source::include::Include;
use crate::source::listing::{Listing, program};
use crate::tools::{Program, Tools};
use anyhow::{Context, Result, bail, ensure};

/// Compiles `listing` alone, and returns what it prints.
pub fn run(listing: &Listing, tools: &Tools) -> Result<String> {
    let input = listing.input.map_or(Ok(String::new()), Include::read)?;
    let program = Program {
        source: &program(listing.code)?,
        is_printed: true,
        builds: &[&["--edition=2021", "--emit=metadata"], &["--edition=2024"]],
    };
    let shown = listing.output.map(|file| file.read().unwrap_or_default());
    let as_shown = |text: &str| shown.as_ref().is_none_or(|ours| ours == text);
    let run = tools.run(&program, &input, |run| as_shown(&run.printed))?;
    run.outcome().context("the listing went wrong")?;
    Ok(run.printed)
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
