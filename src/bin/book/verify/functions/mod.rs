//! Holds each printed function, as printed, against an independent reference.

mod calls;
mod expect;
mod inputs;
mod trials;

use crate::source::functions::{Function, called, defined};
use crate::source::listing::{Listing, example, program};
use crate::source::{arguments::Arguments, fence::Kind, prose::numbers};
use crate::tools::{Program, Run, Stamp, Tools};
use anyhow::{Context, Result, bail, ensure};
use expect::Expect;
use itertools::Itertools;
use std::{collections::HashSet, env};
use trials::{TRIALS, Trial};

const FLAGS: &[&str] =
    &["--edition=2024", "-Copt-level=1", "-Coverflow-checks"];

/// A function to be tried, and the first listing that prints it.
pub struct Printed<'a> {
    pub listing: &'a Listing<'a>,
    name: String,
    trial: &'static Trial,
}

/// Each function that has a trial, once.
pub fn find<'a>(listings: &'a [Listing]) -> Result<Vec<Printed<'a>>> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for listing in listings {
        let tried = tried_in(listing).context(listing.place.clone())?;
        let new = tried.into_iter().filter(|(part, p)| {
            seen.insert((p.trial.0, part.clone(), p.name.clone()))
        });
        let printed = new.map(|(_, printed)| printed);
        found.extend(printed.unique_by(|p| (p.trial.0, p.trial.1)));
    }
    Ok(found)
}

/// The functions that `listing` prints and a trial calls, each after the text
/// that holds it. A public one must have a trial, unless it is wrong on
/// purpose, or serves a `main` that has one.
fn tried_in<'a>(listing: &'a Listing) -> Result<Vec<(String, Printed<'a>)>> {
    let main = example(listing.code)?.name();
    let tried_whole = trial_of(&main, "main")?.is_some();
    let (mut tried, mut names) = (Vec::new(), HashSet::new());
    for include in &listing.code.includes {
        let (file, part) = (include.name(), include.read()?);
        let is_wrong = listing.code.kind == Kind::Wrong && file == main;
        let excused = is_wrong || (tried_whole && !file.starts_with("src"));
        for Function { name, public } in defined(&part).context(file.clone())? {
            // A call reaches only one function of a name.
            let is_first = names.insert(name.clone());
            match trial_of(&file, &name)?.filter(|_| is_first) {
                Some(trial) => {
                    tried.push((part.clone(), Printed { listing, name, trial }))
                }
                None => ensure!(
                    excused || !public,
                    "nothing holds `{name}` in {file} against a reference: \
                     give it a name of its own, and a trial in {}",
                    trials::FILE
                ),
            }
        }
    }
    Ok(tried)
}

/// The trial that calls the function `name` in `file`.
fn trial_of(file: &str, name: &str) -> Result<Option<&'static Trial>> {
    for trial @ (_, call, ..) in TRIALS.iter().filter(|trial| trial.0 == file) {
        if called(call)?.iter().any(|called| called == name) {
            return Ok(Some(trial));
        }
    }
    Ok(None)
}

/// Fails on the first input on which the function is wrong.
pub fn check(printed: &Printed, tools: &Tools) -> Result<()> {
    let Printed { listing, name, trial: trial @ (file, call, ..) } = printed;
    let code = program(listing.code)?;
    // The inputs and the references are part of this program.
    let key = (Stamp::of(&env::current_exe()?)?, file, call, &code);
    let passed = tools.cache.reuse(key, || try_all(&code, trial, tools));
    passed.with_context(|| format!("`{name}` in {file} is broken"))
}

fn try_all(code: &str, trial: &Trial, tools: &Tools) -> Result<()> {
    let &(_, call, inputs, expect) = trial;
    let all = inputs.all();
    let (source, batches): (String, Vec<&[Arguments]>) = match call {
        // Each input costs a process, so only the longest are tried.
        calls::MAIN => (code.into(), all[all.len() - 20..].chunks(1).collect()),
        _ => (calls::harness(code, call), vec![&all]),
    };
    let typed = |batch: &&[Arguments]| batch.iter().map(calls::typed).collect();
    let program = Program {
        source: &source,
        is_printed: false,
        builds: &[FLAGS],
        inputs: &batches.iter().map(typed).collect_vec(),
    };
    let runs = tools.run(&program, |_| true)?;
    runs.iter().zip(batches).try_for_each(|(run, b)| compare(run, b, expect))
}

fn compare(run: &Run, inputs: &[Arguments], expect: Expect) -> Result<()> {
    let mut answers = run.printed.lines();
    for input in inputs {
        let Some(answer) = answers.next() else {
            run.outcome().with_context(|| on(input))?;
            bail!("{}: it gave no answer", on(input));
        };
        expect.compare(input, &numbers(answer)).with_context(|| on(input))?;
    }
    run.outcome()
}

fn on(input: &Arguments) -> String {
    match input.row() {
        Some(row) if row.len() > 12 => {
            let (n, start) = (row.len(), &row[..6]);
            format!("on a row of {n} piles that begins {start:?}")
        }
        _ => format!("on {input}"),
    }
}
