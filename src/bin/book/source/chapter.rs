//! Finds a chapter's fences, directives and statements, and refuses any code
//! or output that could reach the page unchecked.

use super::directive::{DIRECTIVE, Directive};
use super::prose::{self, RUNNING_EXAMPLE, Statement};
use super::{fence::Fence, markdown};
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
}

impl Chapter {
    /// Reads `text`, which came from `path`.
    pub fn parse(path: &Path, text: &str) -> Result<Chapter> {
        let mut chapter = Chapter {
            path: path.to_owned(),
            text: text.to_owned(),
            fences: Vec::new(),
            directives: Vec::new(),
            statements: Vec::new(),
        };
        let (mut info, mut typed) = (String::new(), String::new());
        for (event, range) in markdown(text).into_offset_iter() {
            let place = || chapter.place(&range);
            match event {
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
                _ => {}
            }
        }
        let prose = chapter.prose();
        for found in DIRECTIVE.captures_iter(&prose) {
            if found[1].is_empty() {
                chapter.directives.push(Directive {
                    range: found.get_match().range(),
                    name: found[2].to_owned(),
                    arguments: found[3].to_owned(),
                });
            }
        }
        chapter.statements = prose::statements(&prose, &RUNNING_EXAMPLE);
        Ok(chapter)
    }

    /// The text with its fences blanked out, so that no offset changes.
    pub fn prose(&self) -> String {
        let mut prose = self.text.clone();
        for Fence { range, .. } in &self.fences {
            prose.replace_range(range.clone(), &" ".repeat(range.len()));
        }
        prose
    }

    /// `file:line` for the start of `range`.
    pub fn place(&self, range: &Range<usize>) -> String {
        let line = self.text[..range.start].matches('\n').count() + 1;
        format!("{}:{line}", self.path.display())
    }
}
