//! The book's two preprocessors, one on each side of KaTeX.

use crate::render::{self, math, workbench};
use crate::source::{chapter::Chapter, summary};
use crate::theme::{self, files};
use crate::tools::{Purpose, Tools};
use crate::verify;
use anyhow::{Context, Result};
use itertools::Itertools;
use mdbook_preprocessor::{book::Book, parse_input};
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

/// Before KaTeX: checks the book, and expands its listings and figures.
pub fn listings() -> Result<()> {
    let (context, mut book) = parse_input(io::stdin().lock())?;
    let folder = &context.config.book.src;
    let chapters: Vec<Chapter> = sources(&book, folder)
        .map(|(path, text)| Chapter::parse(&path, text))
        .try_collect()?;
    if context.renderer == "test" {
        checked_pages(&chapters, Purpose::Test)?;
        // Every listing has been run, so rustdoc is given none to run again.
        replace_texts(&mut book, vec![String::new(); chapters.len()]);
    } else {
        let (pages, scripts) = checked_pages(&chapters, Purpose::Build)?;
        files::replace_folder(&folder.join(workbench::FOLDER), &scripts)?;
        replace_texts(&mut book, pages);
    }
    hand_back(&book)
}

/// Does all that `listings` does for `mdbook test`, without mdBook.
pub fn check() -> Result<()> {
    checked_pages(&summary::chapters()?, Purpose::Test).map(drop)
}

fn checked_pages(
    chapters: &[Chapter],
    purpose: Purpose,
) -> Result<(Vec<String>, workbench::Scripts)> {
    let tools = Tools::new(purpose)?;
    verify::book(chapters, &tools)?;
    // Last, since figures call the solvers with no time limit.
    render::book(chapters, &tools)
}

/// After KaTeX: checks and tidies its formulas, and attaches the theme.
pub fn finish() -> Result<()> {
    let (context, mut book) = parse_input(io::stdin().lock())?;
    let folder = &context.config.book.src;
    let tidy = |(path, text): (PathBuf, &str)| {
        math::tidy(text).with_context(|| path.display().to_string())
    };
    let pages = sources(&book, folder).map(tidy).try_collect()?;
    replace_texts(&mut book, pages);
    theme::attach(&mut book, folder)?;
    hand_back(&book)
}

/// The path and the text of each chapter, if their files are in `folder`.
fn sources<'a>(
    book: &'a Book,
    folder: &Path,
) -> impl Iterator<Item = (PathBuf, &'a str)> {
    book.chapters().map(|chapter| {
        let file = chapter.source_path.clone().unwrap_or_default();
        (folder.join(file), &*chapter.content)
    })
}

/// Gives the chapters new `texts`, which are in the order of `sources`.
fn replace_texts(book: &mut Book, texts: Vec<String>) {
    let paths = book.chapters().map(|chapter| chapter.path.clone());
    let mut texts: HashMap<_, _> = paths.zip(texts).collect();
    book.for_each_chapter_mut(|chapter| {
        chapter.content = texts.remove(&chapter.path).expect("a new text");
    });
}

fn hand_back(book: &Book) -> Result<()> {
    Ok(io::stdout().write_all(&serde_json::to_vec(book)?)?)
}
