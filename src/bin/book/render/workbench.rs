//! Fills in each `<div class="workbench" data-problem="…"></div>`, for
//! theme/workbench.
//!
//! The markup holds what is needed at once, such as the starters. The cases go
//! in a script of their own, since mdBook puts every chapter's markup into the
//! one-page book as well.

use super::Edit;
use super::previews::{CLOSE, OPEN};
use crate::source::workbench::Workbench;
use crate::source::{chapter::Chapter, settings};
use crate::tools::{Purpose, Tools};
use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use stone_game::{drivers::workbench::export, problems};

/// Where the scripts go, among the chapters. mdBook publishes them from there,
/// and Git ignores them.
const FOLDER: &str = "workbenches";

/// The language of the signature, until the reader has chosen another.
const BOOKS_LANGUAGE: &str = "rust";

/// What the markup needs of the export.
#[derive(Deserialize)]
struct Problem {
    id: String,
    languages: Vec<Language>,
}

#[derive(Deserialize, Serialize)]
struct Language {
    id: String,
    name: String,
    signature: String,
    starter: String,
    file: String,
    commands: Vec<String>,
}

/// The edits that fill in the chapter's workbenches.
pub fn edits(chapter: &Chapter, tools: &Tools) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for workbench in &chapter.workbenches {
        let place = || chapter.place(&workbench.range);
        let markup = fill_in(workbench, tools).with_context(place)?;
        edits.push((workbench.range.clone(), markup));
    }
    Ok(edits)
}

fn fill_in(workbench: &Workbench, tools: &Tools) -> Result<String> {
    let name = &workbench.problem;
    let record = problems::by_id(name)
        .with_context(|| format!("the judge has no workbench for `{name}`"))?;
    let json = serde_json::to_string(&export(record))?;
    let problem: Problem = serde_json::from_str(&json)?;
    let file = format!("{FOLDER}/{}.js", problem.id);
    if tools.purpose == Purpose::Build {
        publish(&file, &format!("Problems.add({json});\n"))?;
    }
    // A browser must not pair a new page with cases that it has kept.
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&json);
    let cases = format!("{file}?{hash:016x}");
    markup(workbench, &problem, cases, settings::pyodide()?)
}

/// Leaves an unchanged file alone, so that a build never sets off another.
fn publish(file: &str, script: &str) -> Result<()> {
    let chapters = settings::load()?.book.src;
    let path = chapters.join(file);
    if fs::read_to_string(&path).is_ok_and(|old| old == script) {
        return Ok(());
    }
    fs::create_dir_all(chapters.join(FOLDER))
        .and_then(|()| fs::write(&path, script))
        .with_context(|| format!("cannot write {}", path.display()))
}

fn markup(
    workbench: &Workbench,
    problem: &Problem,
    cases: String,
    pyodide: Option<String>,
) -> Result<String> {
    let data = [
        ("problem", Some(problem.id.clone())),
        ("exercise", Some(workbench.exercise.clone())),
        ("start-from", workbench.start_from.clone()),
        ("may-be-slow", workbench.may_be_slow.then(String::new)),
        ("cases", Some(cases)),
        ("pyodide", pyodide),
        ("languages", Some(serde_json::to_string(&problem.languages)?)),
    ];
    let mut attributes = String::new();
    for (name, value) in data {
        if let Some(value) = value {
            attributes += &format!(" data-{name}=\"{}\"", escaped(&value));
        }
    }
    let mut languages = problem.languages.iter();
    let language = languages.find(|language| language.id == BOOKS_LANGUAGE);
    let signature = &language.context("the judge gave no Rust")?.signature;
    Ok(format!(
        "<div class=\"workbench\"{attributes}>\
         {OPEN}<code class=\"signature nohighlight\">{}</code>{CLOSE}</div>",
        escaped(signature)
    ))
}

/// `text`, with nothing left that HTML, Markdown, mdBook or KaTeX would act on.
fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '\n' | '#' | '$' | '`' | '\\' => {
            format!("&#{};", u32::from(c))
        }
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

#[test]
fn a_starter_reaches_the_page_as_it_was_written() {
    use html5gum::{Token, Tokenizer};

    let text = "f(\"<b>&amp;\")\n\n`$x$` \\{{#include a}}";
    let html = format!("<div title=\"{}\">", escaped(text));
    assert!(!html.contains(['\n', '$', '`']) && !html.contains("{{#"));
    let Some(Ok(Token::StartTag(tag))) = Tokenizer::new(&html).next() else {
        panic!("{html} is no tag");
    };
    let values: Vec<&[u8]> = tag.attributes.values().map(|v| &v[..]).collect();
    assert_eq!(values, [text.as_bytes()]);
}
