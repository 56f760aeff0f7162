//! Pairs each Rust fence with its input, its output, its verdict and its
//! translations.

use super::fence::{Fence, Kind};
use super::language::TRANSLATED;
use super::{chapter::Chapter, include::Include};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::{ops::Range, path::Path};
use stone_game::drivers::Language;

/// The folder of what each listing reads and prints.
pub const EXPECTED: &str = "examples/expected";
/// The folder that has a folder of translations for each language.
const TRANSLATIONS: &str = "examples/translations";

/// A program in a chapter.
pub struct Listing<'a> {
    /// The chapter and line of its Rust fence.
    pub place: String,
    /// Where its fences stand in the chapter's text.
    pub range: Range<usize>,
    pub code: &'a Fence,
    pub input: Option<&'a Include>,
    /// It has an output, a verdict, or both.
    pub output: Option<&'a Include>,
    pub verdict: Option<&'a Include>,
    /// Empty unless it `solves` a problem.
    pub translations: Vec<(&'static Language, Include)>,
}

impl Listing<'_> {
    /// Everything that it takes from a file.
    pub fn includes(&self) -> impl Iterator<Item = &Include> {
        let beside = [self.input, self.output, self.verdict];
        let translations = self.translations.iter().map(|(_, file)| file);
        let own = self.code.includes.iter();
        own.chain(beside.into_iter().flatten()).chain(translations)
    }
}

/// Every listing in the book, in order.
pub fn all(chapters: &[Chapter]) -> Result<Vec<Listing<'_>>> {
    chapters.iter().map(find).flatten_ok().collect()
}

/// A chapter's listings. Every fence with an include belongs to one.
pub fn find(chapter: &Chapter) -> Result<Vec<Listing<'_>>> {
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
        let name = main.path.file_name().unwrap_or_default();
        let mut range = code.range.clone();
        let mut beside = |kind: Kind, extension: &str| {
            let Some(fence) = fences.next_if(|fence| fence.kind == kind) else {
                return Ok(None);
            };
            let between = &chapter.text[range.end..fence.range.start];
            ensure!(
                code.solves.is_none() || !between.contains(char::is_alphabetic),
                "{place}: a solution's output must follow it directly, since \
                 all that is between them would show only with Rust"
            );
            range.end = fence.range.end;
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
        let translations = translations(code)?;
        listings.push(Listing {
            place,
            range,
            code,
            input,
            output,
            verdict,
            translations,
        });
    }
    Ok(listings)
}

/// A solution's file in each other language.
fn translations(code: &Fence) -> Result<Vec<(&'static Language, Include)>> {
    if code.solves.is_none() {
        return Ok(Vec::new());
    }
    let name = example(code)?.path.file_name().unwrap_or_default();
    let file = |language: &Language| {
        let folder = Path::new(TRANSLATIONS).join(language.id);
        let path = folder.join(name).with_extension(language.extension);
        Include { path, anchor: None, folded: false }
    };
    Ok(TRANSLATED.map(|language| (language, file(language))).into())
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
