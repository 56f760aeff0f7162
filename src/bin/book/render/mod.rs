//! Turns the checked chapters into the Markdown that mdBook renders, and the
//! scripts that it loads. Writing them is left to `commands`.

mod block;
mod forms;
pub mod math;
mod previews;
pub mod readme;
mod repository;
mod tabs;
mod terms;
pub mod workbench;

use crate::figures::{self, measurements};
use crate::source::prose::{Form, Statement};
use crate::source::{chapter::Chapter, directive::Directive, listing};
use crate::source::{include::Include, results::Results};
use crate::tools::Tools;
use anyhow::{Context, Result, bail, ensure};
use std::{cmp::Reverse, ops::Range};
use workbench::Scripts;

/// A stretch of a chapter's text, and what takes its place.
type Edit = (Range<usize>, String);

/// Each chapter's page, and the scripts of all their workbenches.
pub fn book(
    chapters: &[Chapter],
    tools: &Tools,
) -> Result<(Vec<String>, Scripts)> {
    let mut scripts = Scripts::new();
    let pages = chapters.iter().map(|it| page(it, tools, &mut scripts));
    Ok((pages.collect::<Result<_>>()?, scripts))
}

/// The chapter with its includes and directives expanded. Expanding includes
/// here, not in mdBook, means that the text shown is the text that was run.
fn page(
    chapter: &Chapter,
    tools: &Tools,
    scripts: &mut Scripts,
) -> Result<String> {
    let mut edits = forms::edits(chapter)?;
    edits.extend(workbench::edits(chapter, tools, scripts)?);
    for listing in listing::find(chapter)? {
        for (range, text) in tabs::edits(&listing)? {
            edits.push((range, nested(chapter, &listing.range, &text)));
        }
    }
    for fence in &chapter.fences {
        let place = || chapter.place(&fence.range);
        let text = block::labelled(fence).with_context(place)?;
        edits.push((fence.range.clone(), nested(chapter, &fence.range, &text)));
    }
    for directive in &chapter.directives {
        let place = || chapter.place(&directive.range);
        edits.extend(expand(chapter, directive).with_context(place)?);
    }
    edits.extend(chapter.statements.iter().filter_map(unmarked));

    // From the end, so that no edit moves another's range.
    edits.sort_by_key(|(range, _)| Reverse((range.start, range.end)));
    let mut page = chapter.text.clone();
    for (range, text) in edits {
        page.replace_range(range, &text);
    }
    Ok(previews::bracketed(&terms::anchored(&page)))
}

/// A claim shows only its words.
fn unmarked(Statement { range, form, .. }: &Statement) -> Option<Edit> {
    let Form::Claim { marked, .. } = form else { return None };
    Some((range.clone(), marked.clone()))
}

/// `text` for `range`. Inside a list or a quote, every line needs the first
/// one's margin.
fn nested(chapter: &Chapter, range: &Range<usize>, text: &str) -> String {
    let before = chapter.text[..range.start].rsplit('\n').next();
    let margin = before.unwrap_or("").replace(|c| c != '>' && c != '\t', " ");
    text.replace('\n', &format!("\n{margin}"))
}

fn expand(chapter: &Chapter, directive: &Directive) -> Result<Vec<Edit>> {
    let arguments: Vec<&str> = directive.arguments.split_whitespace().collect();
    let text = match (&*directive.name, &arguments[..]) {
        ("figure", [name]) => return figure(chapter, &directive.range, name),
        ("repository", []) => repository::phrase()?,
        ("results", []) => measurements::table(&Results::load()?)?,
        ("machine", []) => measurements::method(&Results::load()?),
        ("ratio", [slow, fast]) => measurements::ratio(
            &Results::load()?,
            slow.parse()?,
            fast.parse()?,
        )?,
        ("include", [target]) => {
            Include::new(&chapter.path, target)?.read()?;
            bail!("an include outside a fence would go unchecked")
        }
        (name, _) => bail!(
            "`#{name} {}` is not a directive of this book",
            directive.arguments
        ),
    };
    let text = nested(chapter, &directive.range, &text);
    Ok(vec![(directive.range.clone(), text)])
}

/// The rest of a figure's paragraph is its caption, and stays Markdown.
fn figure(
    chapter: &Chapter,
    at: &Range<usize>,
    name: &str,
) -> Result<Vec<Edit>> {
    let opening = format!("<figure>{}<figcaption>\n", figures::draw(name)?);
    let paragraph = chapter.paragraphs.iter().find(|p| p.contains(&at.start));
    let caption = paragraph.and_then(|p| chapter.text.get(at.end..p.end));
    let caption = caption.unwrap_or_default().trim_end();
    ensure!(!caption.is_empty(), "no caption follows this figure");
    let end = at.end + caption.len();
    let closing = "\n\n</figcaption></figure>".to_owned();
    Ok(vec![(at.clone(), opening), (end..end, closing)])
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
fn nothing_in_a_starter_is_left_for_another_tool_to_act_on() {
    assert_eq!(
        escaped("\"<b>&\n`$x` \\{{#a}}"),
        "&#34;&#60;b&#62;&#38;&#10;&#96;&#36;x&#96; &#92;{{&#35;a}}"
    );
}
