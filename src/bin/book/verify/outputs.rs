//! Runs a listing, and compares what it prints with what the book shows.

use super::program::{Program, Run};
use crate::source::include::Include;
use crate::source::listing::{Listing, program};
use anyhow::{Context, Result, bail, ensure};

/// What a compiler's warning does. It never stops a build, since a later
/// compiler's new lint must not leave a reader with no book.
#[derive(Clone, Copy)]
pub enum Warnings {
    Fail,
    Pass,
}

/// Compiles `listing` alone, and returns what it prints.
pub fn run(listing: &Listing, warnings: Warnings) -> Result<String> {
    let program = Program::new(&program(listing.code)?)?;
    let lints = match warnings {
        Warnings::Fail => "-Dwarnings",
        Warnings::Pass => "--cap-lints=allow",
    };
    for (edition, emit) in [("2021", "metadata"), ("2024", "link")] {
        program
            .compile(&[lints, "--edition", edition, "--emit", emit])
            .context("the listing does not compile alone")?;
    }
    let input = listing.input.map(Include::read).transpose()?;
    let Run { printed, outcome } = program.run(&input.unwrap_or_default())?;
    outcome.context("the listing went wrong")?;
    Ok(printed)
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
