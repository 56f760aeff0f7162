//! Turns a checked chapter into the Markdown that mdBook renders.

use crate::chapter::{Chapter, Directive, Fence, Kind};
use crate::include::Include;
use crate::results::Results;
use crate::{figures, listing};
use anyhow::{Context, Result, bail};
use std::cmp::Reverse;

const PLAYGROUND: &str =
    "https://play.rust-lang.org/?version=stable&edition=2024&code=";

/// The chapter with its includes and directives expanded. Expanding includes
/// here, not in mdBook, means that the text shown is the text that was run.
pub fn page(chapter: &Chapter, for_rustdoc: bool) -> Result<String> {
    let mut edits = Vec::new();
    for (index, fence) in chapter.fences.iter().enumerate() {
        let next = chapter.fences.get(index + 1);
        let reads_input = next.is_some_and(|next| next.kind == Kind::Input);
        let text = if for_rustdoc {
            doctest(fence, reads_input)
        } else {
            labelled(fence)
        };
        edits.push((&fence.range, text));
    }
    for directive in &chapter.directives {
        edits.push((&directive.range, expand(chapter, directive)));
    }
    edits.sort_by_key(|(range, _)| Reverse(range.start));

    let mut page = chapter.text.clone();
    for (range, text) in edits {
        let text = text.with_context(|| chapter.place(range))?;
        // Inside a list or a quote, every line needs the first one's margin.
        let before =
            page[..range.start].rsplit('\n').next().unwrap_or_default();
        let margin = before.replace(|c: char| c != '>' && c != '\t', " ");
        page.replace_range(
            range.clone(),
            &text.replace('\n', &format!("\n{margin}")),
        );
    }
    Ok(page)
}

fn expand(chapter: &Chapter, directive: &Directive) -> Result<String> {
    let arguments: Vec<&str> = directive.arguments.split_whitespace().collect();
    match (&*directive.name, &arguments[..]) {
        ("figure", [name]) => figures::draw(name),
        ("results", []) => Results::load()?.table(),
        ("machine", []) => Ok(Results::load()?.method()),
        ("time", [case]) => Results::load()?.time(case),
        ("ratio", [slow, fast]) => Results::load()?.ratio(slow, fast),
        ("include", [target]) => {
            Include::new(&chapter.path, target)?.read()?;
            bail!("an include outside a fence would go unchecked")
        }
        (name, _) => bail!(
            "`#{name} {}` is not a directive of this book",
            directive.arguments
        ),
    }
}

fn fenced(info: &str, text: &str) -> String {
    let mut ticks = String::from("```");
    while text.contains(&ticks) {
        ticks.push('`');
    }
    format!("{ticks}{info}\n{}\n{ticks}", text.trim_end_matches('\n'))
}

/// For `mdbook test`, whose rustdoc can supply no standard input.
fn doctest(fence: &Fence, reads_input: bool) -> Result<String> {
    let flag = if reads_input { ",no_run" } else { "" };
    Ok(fenced(&format!("{}{flag}", fence.info), &listing::program(fence)?))
}

/// The fence under a bar that says what it is and where it is from.
fn labelled(fence: &Fence) -> Result<String> {
    let (class, title) = match fence.kind {
        Kind::Program => ("program", "Listing"),
        Kind::Wrong => ("program wrong", "Wrong on purpose"),
        Kind::LeetCode => ("leetcode", "For LeetCode"),
        Kind::Input => ("input", "Input"),
        Kind::Output => ("output", "Output"),
        Kind::Shell => ("typed", "Commands"),
        Kind::Markdown => ("typed", "Markdown"),
    };
    let text = fence.text()?;
    let mut label = format!("<b>{title}</b>");
    let mut files: Vec<String> =
        fence.includes.iter().map(Include::name).collect();
    files.dedup();
    if !matches!(fence.kind, Kind::Input | Kind::Output) {
        label += &format!(" <span>{}</span>", files.join(" + "));
    }
    if matches!(fence.kind, Kind::Program | Kind::Wrong) {
        let code: String =
            form_urlencoded::byte_serialize(text.as_bytes()).collect();
        let href = format!("{PLAYGROUND}{code}").replace('&', "&amp;");
        label += &format!(r#" <a href="{href}">Open in the Playground</a>"#);
    }
    let fence = fenced(&fence.info, &text);
    Ok(format!(
        "<div class=\"block {class}\"><div class=\"label\">{label}</div>\n\n{fence}\n\n</div>\n"
    ))
}
