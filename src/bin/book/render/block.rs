//! A fence or a translation, as the page shows it.

use super::previews::{CLOSE, OPEN};
use super::repository;
use crate::source::fence::{Fence, Kind};
use crate::source::{functions, include::Include, translation::Translation};
use anyhow::Result;
use itertools::Itertools;

const PLAYGROUND: &str =
    "https://play.rust-lang.org/?version=stable&edition=2024&code=";

fn fenced(info: &str, text: &str) -> String {
    let mut ticks = String::from("```");
    while text.contains(&ticks) {
        ticks.push('`');
    }
    format!("{ticks}{info}\n{}\n{ticks}", text.trim_end_matches('\n'))
}

/// The fence's includes. A folded one becomes a comment, and then lines that
/// mdBook hides.
fn folded(fence: &Fence) -> Result<String> {
    let mut parts = Vec::new();
    for include in &fence.includes {
        let mut text = include.read()?;
        if include.folded {
            // A long list of helpers would say less than the public names.
            let all = functions::defined(&text)?;
            let any_public = all.iter().any(|function| function.public);
            let named = all.iter().filter(|f| f.public == any_public);
            let names = named.map(|function| &function.name).join(", ");
            let hidden =
                text.lines().map(|line| format!("# {line}\n")).join("");
            text = format!(
                "// Folded: {names}, from {}.\n{hidden}",
                include.name()
            );
        }
        parts.push(text);
    }
    Ok(parts.join("\n"))
}

/// The fence under a bar that says what it is and where it is from.
pub fn labelled(fence: &Fence) -> Result<String> {
    let text = fence.text()?;
    let mut details = String::new();
    if !fence.kind.follows() {
        details += &file_names(&fence.includes)?;
    }
    if matches!(fence.kind, Kind::Program | Kind::Wrong) {
        let code: String =
            form_urlencoded::byte_serialize(text.as_bytes()).collect();
        let href = format!("{PLAYGROUND}{code}").replace('&', "&amp;");
        details += &format!(r#" <a href="{href}">Open in the Playground</a>"#);
    }
    let shown = if fence.includes.is_empty() { text } else { folded(fence)? };
    let folds = fence.includes.iter().any(|include| include.folded);
    let (class, title) = class_and_title(fence);
    let class = if folds { &format!("{class} folding") } else { class };
    Ok(block(class, title, &details, &fenced(&fence.info, &shown)))
}

/// The same for a translation of `fence`.
pub fn translation(fence: &Fence, translation: &Translation) -> Result<String> {
    let Translation { tab, language, file } = translation;
    let (class, title) = class_and_title(fence);
    let mut title = title.to_owned();
    if language.id != tab.id {
        title += &format!(", in {}", language.name);
    }
    let details = file_names([file])?;
    Ok(block(class, &title, &details, &fenced(language.id, &file.read()?)))
}

fn file_names<'a>(
    files: impl IntoIterator<Item = &'a Include>,
) -> Result<String> {
    let names = files.into_iter().map(Include::name).dedup();
    let links: Vec<String> =
        names.map(|name| repository::file(&name)).try_collect()?;
    Ok(format!(" <span>{}</span>", links.join(" + ")))
}

fn class_and_title(fence: &Fence) -> (&'static str, &'static str) {
    let is_lucky =
        fence.solves.as_ref().is_some_and(|it| it.verdict == "lucky");
    match fence.kind {
        Kind::Program => ("program", "Listing"),
        Kind::Wrong => ("program wrong", "Wrong on purpose"),
        Kind::LeetCode if is_lucky => ("leetcode wrong", "Wrong on purpose"),
        Kind::LeetCode => ("leetcode", "For LeetCode"),
        Kind::Input => ("input", "Input"),
        Kind::Output => ("output", "Output"),
        Kind::Verdict => ("verdict-output", "cargo judge solution.rs"),
        Kind::Markdown => ("typed", "Markdown"),
    }
}

fn block(class: &str, title: &str, details: &str, fence: &str) -> String {
    let label = format!("<div class=\"label\"><b>{title}</b>{details}</div>");
    format!(
        "<div class=\"block {class}\">{OPEN}{label}{CLOSE}\n\n{fence}\n\n</div>\n"
    )
}

#[test]
fn java_that_stands_in_for_python_is_called_java_and_is_still_wrong() {
    use crate::source::translation;
    let chapter = std::path::Path::new("one.md");
    let typed = "{{#include examples/one_row.rs:main}}";
    let fence = Fence::new(chapter, 0..0, "rust,wrong,python=java", typed);
    let fence = fence.unwrap();
    let translations = translation::find(&fence).unwrap();
    let [python, java] =
        [0, 1].map(|tab| translation(&fence, &translations[tab]).unwrap());
    assert!(java.contains("<b>Wrong on purpose</b>"), "{java}");
    assert!(java.contains("```java\n"), "{java}");
    assert_eq!(python, java.replace("purpose</b>", "purpose, in Java</b>"));
}
