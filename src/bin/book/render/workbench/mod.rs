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
use crate::tools::{Purpose, Stamp, Tools};
use anyhow::{Context, Result};
use itertools::chain;
use serde_json::{Value, json};
use std::collections::btree_map::{BTreeMap, Entry};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::{env, path::PathBuf};
use stone_game::drivers::{LANGUAGES, rust::RUST};
use stone_game::problems::{self, Problem};

/// Where the scripts go, among the chapters. mdBook publishes them from there,
/// and Git ignores them.
pub const FOLDER: &str = "workbenches";

/// The text of each script that the pages need in that folder, by its name.
pub type Scripts = BTreeMap<PathBuf, String>;

/// The edits that fill in the chapter's workbenches. Adds to `scripts` those
/// that they load.
pub fn edits(
    chapter: &Chapter,
    tools: &Tools,
    scripts: &mut Scripts,
) -> Result<Vec<Edit>> {
    let mut edits = Vec::new();
    for workbench in &chapter.workbenches {
        let place = || chapter.place(&workbench.range);
        let markup = fill_in(workbench, tools, scripts).with_context(place)?;
        edits.push((workbench.range.clone(), markup));
    }
    Ok(edits)
}

fn fill_in(
    workbench: &Workbench,
    tools: &Tools,
    scripts: &mut Scripts,
) -> Result<String> {
    let name = &workbench.problem;
    let problem = problems::by_id(name)
        .with_context(|| format!("there is no problem `{name}`"))?;
    let mut addresses = Vec::new();
    // A test shows no page, so it needs no cases.
    if tools.purpose == Purpose::Build {
        addresses.push(add_script("common", data::common, tools, scripts)?);
        for it in chain([problem], problem.twin.and_then(problems::by_id)) {
            let data = || data::problem(it);
            addresses.push(add_script(it.id, data, tools, scripts)?);
        }
    }
    markup(workbench, problem, &addresses)
}

/// Adds the script that hands `data` to the page, and gives its address.
fn add_script(
    name: &str,
    data: impl FnOnce() -> Value,
    tools: &Tools,
    scripts: &mut Scripts,
) -> Result<String> {
    let name = format!("{name}.js");
    let file = format!("{FOLDER}/{name}");
    let script = match scripts.entry(name.into()) {
        Entry::Occupied(known) => known.into_mut(),
        Entry::Vacant(new) => {
            // The records and the drivers are part of this program.
            let key = (&file, Stamp::of(&env::current_exe()?)?);
            let make = || Ok(format!("Problems.add({file:?}, {});\n", data()));
            new.insert(tools.cache.reuse(key, make)?)
        }
    };
    // A browser must not pair a new page with cases that it has kept.
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(script);
    Ok(format!("{file}?{hash:016x}"))
}

fn markup(
    workbench: &Workbench,
    problem: &Problem,
    addresses: &[String],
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
        ("cases", Some(addresses.join(" "))),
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
