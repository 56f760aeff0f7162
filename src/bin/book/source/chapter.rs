//! Finds a chapter's fences, directives and statements, and refuses any code
//! or output that could reach the page unchecked.

use super::directive::{DIRECTIVE, Directive};
use super::prose::{self, RUNNING_EXAMPLE, Statement};
use super::{fence::Fence, language, markdown, workbench::Workbench};
use anyhow::{Context, Result, bail};
use mdbook_markdown::pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};
use regex::Regex;
use std::path::{Path, PathBuf};
use std::{ops::Range, sync::LazyLock};

static CODE_IN_HTML: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)<pre\b|```|~~~").unwrap());

/// A chapter's source, and what was found in it.
pub struct Chapter {
    /// Its file, from the book's root.
    pub path: PathBuf,
    pub text: String,
    pub fences: Vec<Fence>,
    pub directives: Vec<Directive>,
    pub statements: Vec<Statement>,
    pub paragraphs: Vec<Range<usize>>,
    pub workbenches: Vec<Workbench>,
}

impl Chapter {
    /// Reads `text`, which came from `path`.
    pub fn parse(path: &Path, text: &str) -> Result<Chapter> {
        let mut chapter = Chapter {
            path: path.to_owned(),
            text: text.to_owned(),
            fences: Vec::new(),
            directives: Vec::new(),
            statements: prose::statements(text, &RUNNING_EXAMPLE),
            paragraphs: Vec::new(),
            workbenches: Vec::new(),
        };
        let (mut info, mut typed) = (String::new(), String::new());
        for (event, range) in markdown(text).into_offset_iter() {
            let place = || chapter.place(&range);
            match event {
                Event::Start(Tag::Paragraph) => chapter.paragraphs.push(range),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words))) => {
                    (info, typed) = (words.replace(' ', ""), String::new());
                }
                Event::Text(text) => typed.push_str(&text),
                Event::End(TagEnd::CodeBlock) => {
                    let fence = Fence::new(path, range.clone(), &info, &typed);
                    chapter.fences.push(fence.with_context(place)?);
                }
                Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                    bail!(
                        "{}: code is typed in an indented block: include it in a fence",
                        place()
                    )
                }
                Event::Html(html) | Event::InlineHtml(html)
                    if CODE_IN_HTML.is_match(&html) =>
                {
                    bail!(
                        "{}: code is typed inside HTML: use a fence, after a blank line",
                        place()
                    )
                }
                Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                    language::check_notes(&text[range.clone()])
                        .with_context(place)?;
                    let found = Workbench::find(text, range.clone());
                    chapter.workbenches.extend(found.with_context(place)?);
                }
                _ => {}
            }
        }
        for found in DIRECTIVE.captures_iter(text) {
            let range = found.get_match().range();
            let mut fences = chapter.fences.iter();
            let is_fenced = fences.any(|f| f.range.contains(&range.start));
            if found[1].is_empty() && !is_fenced {
                let (name, arguments) = (found[2].into(), found[3].into());
                chapter.directives.push(Directive { range, name, arguments });
            }
        }
        Ok(chapter)
    }

    /// `file:line` for the start of `range`.
    pub fn place(&self, range: &Range<usize>) -> String {
        let line = self.text[..range.start].matches('\n').count() + 1;
        format!("{}:{line}", self.path.display())
    }
}
