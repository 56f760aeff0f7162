//! Pairs each Rust fence with its input, its output and its verdict.

use super::fence::{Fence, Kind};
use super::{chapter::Chapter, include::Include};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::path::Path;

/// The folder of what each listing reads and prints.
pub const EXPECTED: &str = "examples/expected";

/// A program in a chapter.
pub struct Listing<'a> {
    /// The chapter and line of its Rust fence.
    pub place: String,
    pub code: &'a Fence,
    pub input: Option<&'a Include>,
    /// It has an output, a verdict, or both.
    pub output: Option<&'a Include>,
    pub verdict: Option<&'a Include>,
}

impl Listing<'_> {
    /// Everything that it takes from a file.
    pub fn includes(&self) -> impl Iterator<Item = &Include> {
        let beside = [self.input, self.output, self.verdict];
        self.code.includes.iter().chain(beside.into_iter().flatten())
    }
}

/// Every listing in the book, in order.
pub fn all(chapters: &[Chapter]) -> Result<Vec<Listing<'_>>> {
    chapters.iter().map(find).flatten_ok().collect()
}

/// A chapter's listings. Every fence with an include belongs to one.
fn find(chapter: &Chapter) -> Result<Vec<Listing<'_>>> {
    let mut fences =
        chapter.fences.iter().filter(|f| !f.includes.is_empty()).peekable();
    let mut listings = Vec::new();
    while let Some(code) = fences.next() {
        let place = chapter.place(&code.range);
        ensure!(
            !code.kind.follows(),
            "{place}: this `{}` fence follows no listing",
            code.info
        );
        let main = example(code).context(place.clone())?;
        let mut beside = |kind: Kind, extension: &str| {
            let Some(fence) = fences.next_if(|fence| fence.kind == kind) else {
                return Ok(None);
            };
            let name = main.path.file_name().unwrap_or_default();
            let wanted =
                Path::new(EXPECTED).join(name).with_extension(extension);
            match &fence.includes[..] {
                [only] if only.path == wanted && only.anchor.is_none() => {
                    Ok(Some(only))
                }
                _ => bail!(
                    "{}: this fence must include all of {}, and no more",
                    chapter.place(&fence.range),
                    wanted.display()
                ),
            }
        };
        // A bad include is the likelier mistake, so report it first.
        code.text().context(place.clone())?;
        let input = beside(Kind::Input, "in")?;
        let output = beside(Kind::Output, "out")?;
        let verdict = beside(Kind::Verdict, "verdict")?;
        ensure!(
            output.or(verdict).is_some(),
            "{place}: no `text,output` fence follows this listing"
        );
        listings.push(Listing { place, code, input, output, verdict });
    }
    Ok(listings)
}

/// The file that holds a listing's `main`, and names its input and output.
pub fn example(code: &Fence) -> Result<&Include> {
    let last = code.includes.iter().rfind(|i| i.path.starts_with("examples"));
    last.context("the listing includes no `main` from examples/")
}

/// The whole program for a Rust fence: its text, and what LeetCode would add.
pub fn program(code: &Fence) -> Result<String> {
    let mut program = code.text()?;
    if code.kind == Kind::LeetCode {
        let (path, anchor) =
            (example(code)?.path.clone(), Some("judge".into()));
        program += &Include { path, anchor, folded: false }.read()?;
    }
    Ok(program)
}
