//! Finishes the formulas that mdbook-katex has written, and catches the two
//! ways in which it fails without failing the build.

use crate::source::markdown;
use anyhow::{Result, bail, ensure};
use mdbook_markdown::pulldown_cmark::{Event, Tag};
use regex::Regex;
use std::sync::LazyLock;

/// MathML repeats its TeX source, whose `*` and `|` Markdown would act on.
static ANNOTATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)<annotation .*?</annotation>").unwrap());

static DISPLAYED: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"class="katex"(><math [^>]*display="block")"#).unwrap()
});

/// `text`, as KaTeX left it, made safe for the Markdown parser.
pub fn tidy(text: &str) -> Result<String> {
    let text = ANNOTATION.replace_all(text, "");
    let text = DISPLAYED
        .replace_all(&text, r#"class="katex displayed"$1"#)
        .into_owned();

    let code: Vec<_> = markdown(&text)
        .into_offset_iter()
        .filter(|(event, _)| {
            matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)))
        })
        .map(|(_, range)| range)
        .collect();
    let in_prose = |at: &usize| !code.iter().any(|range| range.contains(at));
    let find = |needle: &'static str| {
        text.match_indices(needle).map(|(at, _)| at).filter(in_prose)
    };

    ensure!(
        find("<link ").next().is_none(),
        "KaTeX links a stylesheet on the network: check [preprocessor.katex] \
         in book.toml, where one option of the wrong type resets them all"
    );
    // A formula that KaTeX could not render keeps its dollar signs.
    if let Some(at) = find("$").find(|&at| !text[..at].ends_with('\\')) {
        let formula: String = text[at..].chars().take(60).collect();
        bail!(
            "KaTeX could not render the formula at `{}`",
            formula.replace('\n', " ")
        );
    }
    Ok(text)
}
