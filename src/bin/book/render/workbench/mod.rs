//! Fills in each `<div class="workbench" data-problem="…"></div>`, for
//! theme/workbench.
//!
//! The markup holds what is needed at once, such as the starters. The cases go
//! in a script of their own, since mdBook puts every chapter's markup into the
//! one-page book as well.

mod cases;
mod data;
mod runs;

use super::previews::{CLOSE, OPEN};
use super::{Edit, escaped};
use crate::source::workbench::Workbench;
use crate::source::{chapter::Chapter, settings};
use crate::theme::files;
use crate::tools::{Purpose, Stamp, Tools};
use anyhow::{Context, Result};
use itertools::chain;
use serde_json::{Value, json};
use std::env;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use stone_game::drivers::{LANGUAGES, rust::RUST};
use stone_game::problems::{self, Problem};

/// Where the scripts go, among the chapters. mdBook publishes them from there,
/// and Git ignores them.
const FOLDER: &str = "workbenches";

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
    let problem = problems::by_id(name)
        .with_context(|| format!("there is no problem `{name}`"))?;
    let mut scripts = Vec::new();
    // A test shows no page, so it needs no cases.
    if tools.purpose == Purpose::Build {
        scripts.push(publish("common", data::common, tools)?);
        for it in chain([problem], problem.twin.and_then(problems::by_id)) {
            scripts.push(publish(it.id, || data::problem(it), tools)?);
        }
    }
    markup(workbench, problem, &scripts)
}

/// Writes the script that hands `data` to the page, and gives its address.
fn publish(
    name: &str,
    data: impl FnOnce() -> Value,
    tools: &Tools,
) -> Result<String> {
    let file = format!("{FOLDER}/{name}.js");
    // The records and the drivers are part of this program.
    let key = (&file, Stamp::of(&env::current_exe()?)?);
    let script: String = tools
        .cache
        .reuse(key, || Ok(format!("Problems.add({file:?}, {});\n", data())))?;
    files::write(&settings::load()?.book.src.join(&file), &script)?;
    // A browser must not pair a new page with cases that it has kept.
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(script);
    Ok(format!("{file}?{hash:016x}"))
}

fn markup(
    workbench: &Workbench,
    problem: &Problem,
    scripts: &[String],
) -> Result<String> {
    let languages = LANGUAGES.map(|language| {
        json!({
            "id": language.id,
            "name": language.name,
            "signature": language.signature(problem),
            "starter": language.starter(problem),
            "file": language.file,
            "commands": language.commands,
        })
    });
    let service = settings::compiler_explorer()?;
    let data = [
        ("problem", Some(problem.id.into())),
        ("exercise", Some(workbench.exercise.clone())),
        ("start-from", workbench.start_from.clone()),
        ("may-be-slow", workbench.may_be_slow.then(String::new)),
        ("cases", Some(scripts.join(" "))),
        ("pyodide", settings::pyodide()?),
        ("service", service.map(|it| json!(it).to_string())),
        ("languages", Some(json!(languages).to_string())),
    ];
    let mut attributes = String::new();
    for (name, value) in data {
        if let Some(value) = value {
            attributes += &format!(" data-{name}=\"{}\"", escaped(&value));
        }
    }
    Ok(format!(
        "<div class=\"workbench\"{attributes}>\
         {OPEN}<code class=\"signature nohighlight\">{}</code>{CLOSE}</div>",
        escaped(&RUST.signature(problem))
    ))
}
