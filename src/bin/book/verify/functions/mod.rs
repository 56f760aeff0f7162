//! Holds each printed function, as printed, against an independent reference.

mod rows;
mod trials;

use crate::source::listing::{Listing, example, functions, program};
use crate::source::{fence::Kind, prose::numbers};
use crate::tools::{Program, Run, Stamp, Tools};
use anyhow::{Context, Result, bail, ensure};
use std::env;
use trials::{MAIN, Trial};

/// Reads a row a line, after its count, and prints the listing's `answer`.
const HARNESS: &str = r#"
fn main() {
    for line in std::io::stdin().lines().skip(1).step_by(2) {
        let line = line.unwrap();
        let piles = line.split_whitespace().map(|word| word.parse().unwrap());
        println!("{:?}", listing::answer(&piles.collect::<Vec<i32>>()));
    }
}"#;

const FLAGS: &[&str] =
    &["--edition=2024", "-Copt-level=1", "-Coverflow-checks"];

/// A function to be tried, and the first listing that prints it.
pub struct Function<'a> {
    pub listing: &'a Listing<'a>,
    name: String,
    trial: &'static Trial,
}

/// Each function that has a trial, once. A public one must have a trial,
/// unless it is wrong on purpose, or serves a `main` that has one.
pub fn find<'a>(listings: &'a [Listing]) -> Result<Vec<Function<'a>>> {
    let mut found: Vec<Function> = Vec::new();
    for listing in listings {
        let main = example(listing.code)?.name();
        let tried_whole = trials::of(&main, "main").is_some();
        for include in &listing.code.includes {
            let file = include.name();
            let is_wrong = listing.code.kind == Kind::Wrong && file == main;
            let excused = is_wrong || (tried_whole && !file.starts_with("src"));
            for (name, public) in functions(&include.read()?) {
                let trial = trials::of(&file, name);
                ensure!(
                    trial.is_some() || excused || !public,
                    "{}: nothing holds `{name}` in {file} against a reference: \
                     give it a trial in {}",
                    listing.place,
                    trials::FILE
                );
                let is_new = |trial: &&Trial| {
                    found.iter().all(|old| !std::ptr::eq(old.trial, *trial))
                };
                if let Some(trial) = trial.filter(is_new) {
                    found.push(Function {
                        listing,
                        name: name.to_owned(),
                        trial,
                    });
                }
            }
        }
    }
    Ok(found)
}

/// Fails on the first row on which the function is wrong.
pub fn check(function: &Function, tools: &Tools) -> Result<()> {
    let Function { listing, name, trial } = function;
    let code = program(listing.code)?;
    // The rows and the references are part of this program.
    let key = (Stamp::of(&env::current_exe()?)?, &trial.file, name, &code);
    let passed = tools.cache.reuse(key, || try_all(&code, trial, tools));
    passed.with_context(|| format!("`{name}` in {} is broken", trial.file))
}

fn try_all(code: &str, trial: &Trial, tools: &Tools) -> Result<()> {
    let mut rows = rows::up_to(trial.longest);
    let (source, rows_a_run) = if trial.call == MAIN {
        rows.drain(..rows.len() - 20); // Each row costs a process.
        (code.to_owned(), 1)
    } else {
        let answer = "pub fn answer(piles: &[i32]) -> impl std::fmt::Debug";
        let module =
            format!("mod listing {{\n{code}{answer} {{ {} }}\n}}", trial.call);
        (module + HARNESS, rows.len())
    };
    let typed = |row: &Vec<i32>| {
        let piles: Vec<String> = row.iter().map(i32::to_string).collect();
        format!("{}\n{}\n", row.len(), piles.join(" "))
    };
    let input = |rows: &[Vec<i32>]| rows.iter().map(typed).collect();
    let inputs: Vec<String> = rows.chunks(rows_a_run).map(input).collect();
    let program = Program {
        source: &source,
        is_printed: false,
        builds: &[FLAGS],
        inputs: &inputs,
    };
    let runs = tools.run(&program, |_| true)?;
    let mut tried = runs.iter().zip(rows.chunks(rows_a_run));
    tried.try_for_each(|(run, rows)| judge(run, trial, rows))
}

fn judge(run: &Run, trial: &Trial, rows: &[Vec<i32>]) -> Result<()> {
    let mut answers = run.printed.lines();
    for row in rows {
        let on = || match row.len() {
            ..=12 => format!("on {row:?}"),
            n => format!("on a row of {n} piles that begins {:?}", &row[..6]),
        };
        let Some(answer) = answers.next() else {
            run.outcome().with_context(on)?;
            bail!("{}: it gave no answer", on());
        };
        (trial.judge)(row, &numbers(answer)).with_context(on)?;
    }
    run.outcome()
}
