//! The printed code whose check needs the judge or another language, and the
//! record of what has passed. The record lets the book be checked without them.

use super::fence::{Kind, Solves};
use super::listing::{Listing, example};
use super::{include::Include, translation::Translation};
use anyhow::{Context, Result};
use fnv::FnvHasher;
use itertools::Itertools;
use std::{fs, hash::Hasher, path::Path};
use stone_game::drivers::{Language, rust::RUST};

/// The record: a line for each claim that has held, with a digest.
pub const RECORD: &str = "examples/expected/judged.txt";

/// Some printed code, and one thing that the book says of it.
pub struct Submission<'a> {
    /// The chapter and line of its listing.
    pub place: &'a str,
    /// The file that stands for it in the record.
    pub name: String,
    pub language: &'static Language,
    /// What Copy gives.
    pub code: String,
    pub claim: Claim<'a>,
}

/// What the book says of some code.
#[derive(Clone, Copy)]
pub enum Claim<'a> {
    /// It is a whole program, which prints `output` when it is given `input`.
    Prints { input: Option<&'a Include>, output: &'a Include },
    /// The judge says of it what is in this file.
    Verdict(&'a Include),
    /// The judge takes it as a solution, with `--strict`.
    Solves(&'a Solves),
}

impl Submission<'_> {
    /// Its line in the record, which changes with the code or with the claim.
    pub fn line(&self) -> Result<String> {
        let claim = match self.claim {
            Claim::Prints { input, output } => {
                format!("{}\0{}", Include::read_if_any(input)?, output.read()?)
            }
            Claim::Verdict(verdict) => verdict
                .read()
                .context("`cargo book bless` writes a new verdict")?,
            Claim::Solves(it) => format!("{} {}", it.problem, it.verdict),
        };
        Ok(format!("{} {:016x}", self.name, digest(&self.code, &claim)))
    }
}

/// Unlike the standard library's hash, this is the same in every version of
/// Rust and on every platform.
fn digest(code: &str, claim: &str) -> u64 {
    let mut hasher = FnvHasher::default();
    hasher.write(format!("{code}\0{claim}").as_bytes());
    hasher.finish()
}

/// Every submission, once, though it may be printed twice.
pub fn all<'a>(listings: &'a [Listing]) -> Result<Vec<Submission<'a>>> {
    let mut all = Vec::new();
    for listing in listings {
        let place = &listing.place;
        let mut add = |file: &Include, language, code, claim| {
            let name = file.name();
            all.push(Submission { place, name, language, code, claim });
        };
        let &Listing { code, input, output, verdict, .. } = listing;
        if let Some(file) = verdict {
            add(file, &RUST, code.text()?, Claim::Verdict(file));
        }
        let solves = code.solves.as_ref().map(Claim::Solves);
        if let Some(claim) = solves {
            add(example(code)?, &RUST, code.text()?, claim);
        }
        let prints = (code.kind != Kind::LeetCode)
            .then_some(Claim::Prints { input, output });
        for Translation { language, file, .. } in &listing.translations {
            let code = file.read().context(place.clone())?;
            for claim in prints.into_iter().chain(solves) {
                add(file, language, code.clone(), claim);
            }
        }
    }
    let key = |it: &Submission| (it.name.clone(), it.line().ok());
    Ok(all.into_iter().unique_by(key).collect())
}

/// The lines of the record. A book with no submission has none.
pub fn recorded() -> Result<Vec<String>> {
    if !Path::new(RECORD).exists() {
        return Ok(Vec::new());
    }
    let text = fs::read_to_string(RECORD)
        .with_context(|| format!("cannot read {RECORD}"))?;
    Ok(text.lines().map(String::from).collect())
}

/// Makes `lines` the whole record.
pub fn record(mut lines: Vec<String>) -> Result<()> {
    lines.sort();
    if lines != recorded()? {
        let text = lines.iter().map(|line| format!("{line}\n")).join("");
        fs::write(RECORD, text)
            .with_context(|| format!("cannot write {RECORD}"))?;
    }
    Ok(())
}

/// The record is committed, so the digest may never change.
#[test]
fn the_digest_is_fnv_1a_of_the_code_and_the_claim() {
    assert_eq!(digest("fn main() {}\n", "vii right"), 0xd49_ec84_233f_46a1);
}
