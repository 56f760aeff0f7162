//! Speaks mdBook's preprocessor protocol.

use crate::render::{self, math};
use crate::source::{chapter::Chapter, summary};
use crate::tools::{Purpose, Tools};
use crate::verify;
use anyhow::{Context, Result};
use mdbook_preprocessor::parse_input;
use std::io::{self, Write};
use std::path::PathBuf;

/// A chapter's path and text.
type Source = (PathBuf, String);

/// Checks the book, and expands its listings and figures.
pub fn listings() -> Result<()> {
    rewrite(|renderer, sources| {
        let chapters: Result<Vec<Chapter>> = sources
            .iter()
            .map(|(path, text)| Chapter::parse(path, text))
            .collect();
        if renderer != "test" {
            return pages(&chapters?, Purpose::Build);
        }
        // Every listing is run here, so rustdoc is given none to run again.
        pages(&chapters?, Purpose::Test)?;
        Ok(vec![String::new(); sources.len()])
    })
}

/// Does all that `listings` does for `mdbook test`, without mdBook.
pub fn check() -> Result<()> {
    pages(&summary::chapters()?, Purpose::Test).map(drop)
}

/// Checks everything, then gives each chapter's finished Markdown.
fn pages(chapters: &[Chapter], purpose: Purpose) -> Result<Vec<String>> {
    let tools = Tools::new(purpose)?;
    verify::book(chapters, &tools)?;
    // Last, since figures call the solvers with no time limit.
    chapters.iter().map(|chapter| render::page(chapter, &tools)).collect()
}

/// Checks and tidies what KaTeX produced.
pub fn math() -> Result<()> {
    rewrite(|_, sources| {
        let tidy = |(path, text): &Source| {
            math::tidy(text).with_context(|| path.display().to_string())
        };
        sources.iter().map(tidy).collect()
    })
}

/// Replaces each chapter's text with what `pages` makes of it, given the
/// renderer's name and all the chapters.
fn rewrite(pages: fn(&str, &[Source]) -> Result<Vec<String>>) -> Result<()> {
    let (context, mut book) = parse_input(io::stdin().lock())?;
    let mut sources = Vec::new();
    book.for_each_chapter_mut(|chapter| {
        let file = chapter.source_path.clone().unwrap_or_default();
        sources.push((
            context.config.book.src.join(file),
            chapter.content.clone(),
        ));
    });
    let mut pages = pages(&context.renderer, &sources)?.into_iter();
    book.for_each_chapter_mut(|chapter| {
        chapter.content = pages.next().expect("a page for every chapter");
    });
    Ok(io::stdout().write_all(&serde_json::to_vec(&book)?)?)
}
