//! Pairs each Rust fence with its input, its output, its verdict and its
//! translations.

use super::fence::{Fence, Kind};
use super::translation::{self, Translation};
use super::{chapter::Chapter, include::Include};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::{ops::Range, path::Path};

/// The folder of what each listing reads and prints.
pub const EXPECTED: &str = "examples/expected";

/// A program in a chapter.
pub struct Listing<'a> {
    /// The chapter and line of its Rust fence.
    pub place: String,
    /// Where the fences that are for Rust alone stand in the chapter's text:
    /// the code, and for a submission what its stand-in for LeetCode prints.
    pub range: Range<usize>,
    pub code: &'a Fence,
    pub input: Option<&'a Include>,
    pub output: &'a Include,
    pub verdict: Option<&'a Include>,
    /// One for each other language, or none.
    pub translations: Vec<Translation>,
}

impl Listing<'_> {
    /// Everything that it takes from a file.
    pub fn includes(&self) -> impl Iterator<Item = &Include> {
        let beside = [self.input, Some(self.output), self.verdict];
        let translations = self.translations.iter().map(|it| &it.file);
        let own = self.code.includes.iter();
        own.chain(beside.into_iter().flatten()).chain(translations)
    }
}

/// Every listing in the book, in order.
pub fn all(chapters: &[Chapter]) -> Result<Vec<Listing<'_>>> {
    let mut listings: Vec<_> =
        chapters.iter().map(find).flatten_ok().try_collect()?;
    for chapter in chapters {
        for fence in chapter.fences.iter().filter(|f| f.kind == Kind::Verdict) {
            add_verdict(fence, &mut listings)
                .with_context(|| chapter.place(&fence.range))?;
        }
    }
    Ok(listings)
}

/// Gives a verdict to the listing that it is named after, in whatever chapter.
fn add_verdict<'a>(
    fence: &'a Fence,
    listings: &mut [Listing<'a>],
) -> Result<()> {
    let name = fence.includes[0].path.file_stem();
    for listing in listings {
        if example(listing.code)?.path.file_stem() == name {
            listing.verdict = Some(expected(fence, listing.code, "verdict")?);
            return Ok(());
        }
    }
    bail!("{} is named after no listing", fence.includes[0].name())
}

/// A chapter's listings, without their verdicts.
pub fn find(chapter: &Chapter) -> Result<Vec<Listing<'_>>> {
    let is_part =
        |f: &&Fence| !f.includes.is_empty() && f.kind != Kind::Verdict;
    let mut fences = chapter.fences.iter().filter(is_part).peekable();
    let mut listings = Vec::new();
    while let Some(code) = fences.next() {
        let place = chapter.place(&code.range);
        ensure!(
            !code.kind.follows(),
            "{place}: this `{}` fence follows no listing",
            code.info
        );
        // A bad include is the likelier mistake, so report it first.
        code.text().context(place.clone())?;
        let translations = translation::find(code).context(place.clone())?;
        let mut range = code.range.clone();
        let mut beside = |kind: Kind, extension: &str| {
            let Some(fence) = fences.next_if(|fence| fence.kind == kind) else {
                return Ok(None);
            };
            if code.kind == Kind::LeetCode && !translations.is_empty() {
                let between = &chapter.text[range.end..fence.range.start];
                ensure!(
                    !between.contains(char::is_alphabetic),
                    "{place}: a submission's output must follow it directly, \
                     since all that is between them would show only with Rust"
                );
                range.end = fence.range.end;
            }
            let file = expected(fence, code, extension);
            file.map(Some).with_context(|| chapter.place(&fence.range))
        };
        let input = beside(Kind::Input, "in")?;
        let output = beside(Kind::Output, "out")?.with_context(|| {
            format!("{place}: no `text,output` fence follows this listing")
        })?;
        listings.push(Listing {
            place,
            range,
            code,
            input,
            output,
            verdict: None,
            translations,
        });
    }
    Ok(listings)
}

/// What `fence` includes, which must be the file with this `extension` that
/// belongs to the listing `code`.
fn expected<'a>(
    fence: &'a Fence,
    code: &Fence,
    extension: &str,
) -> Result<&'a Include> {
    let name = example(code)?.path.file_name().unwrap_or_default();
    let wanted = Path::new(EXPECTED).join(name).with_extension(extension);
    match &fence.includes[..] {
        [only] if only.path == wanted && only.anchor.is_none() => Ok(only),
        _ => bail!(
            "this fence must include all of {}, and no more",
            wanted.display()
        ),
    }
}

/// The file that holds a listing's `main`, and names its other files.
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
