//! Turns a checked chapter into the Markdown that mdBook renders.

mod block;
mod figures;
pub mod math;
mod measurements;
pub mod readme;

use crate::source::{chapter::Chapter, directive::Directive, fence::Kind};
use crate::source::{include::Include, results::Results};
use anyhow::{Context, Result, bail};
use block::{doctest, labelled};
use std::cmp::Reverse;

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
        edits.push((fence.range.clone(), text));
    }
    for directive in &chapter.directives {
        let range = directive.range.clone();
        if directive.name == "figure" {
            // The rest of its paragraph is the caption, and stays Markdown.
            let rest = &chapter.text[range.end..];
            let caption = rest.split("\n\n").next().unwrap_or(rest);
            let end = range.end + caption.len();
            edits.push((end..end, Ok("\n\n</figcaption></figure>".into())));
        }
        edits.push((range, expand(chapter, directive)));
    }
    edits.sort_by_key(|(range, _)| Reverse(range.start));

    let mut page = chapter.text.clone();
    for (range, text) in edits {
        let text = text.with_context(|| chapter.place(&range))?;
        // Inside a list or a quote, every line needs the first one's margin.
        let before =
            page[..range.start].rsplit('\n').next().unwrap_or_default();
        let margin = before.replace(|c: char| c != '>' && c != '\t', " ");
        page.replace_range(range, &text.replace('\n', &format!("\n{margin}")));
    }
    Ok(page)
}

fn expand(chapter: &Chapter, directive: &Directive) -> Result<String> {
    let arguments: Vec<&str> = directive.arguments.split_whitespace().collect();
    match (&*directive.name, &arguments[..]) {
        ("figure", [name]) => {
            Ok(format!("<figure>{}<figcaption>\n", figures::draw(name)?))
        }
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
