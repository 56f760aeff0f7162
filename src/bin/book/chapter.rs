//! Finds a chapter's fences and directives, and refuses any code or output
//! that could reach the page unchecked.

use crate::include::Include;
use anyhow::{Context, Result, anyhow, bail, ensure};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use regex::Regex;
use std::path::{Path, PathBuf};
use std::{fs, ops::Range, sync::LazyLock};

/// `{{#name arguments}}`, with the backslash that escapes it if there is one.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\\?)\{\{\s*#(\w*)\s*([^}]*?)\s*\}\}").unwrap()
});
static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(cargo |mdbook |rustc |git |\./|$)").unwrap()
});
static CODE_IN_HTML: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?i)<pre\b|```|~~~").unwrap());

/// What a fence holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A whole program.
    Program,
    /// A whole program that is wrong on purpose.
    Wrong,
    /// An `impl Solution`, run with its file's `judge` anchor appended.
    LeetCode,
    /// The standard input of the listing before it.
    Input,
    /// What the listing before it prints.
    Output,
    /// Commands for the reader to type.
    Shell,
    /// A sample of a chapter's own source.
    Markdown,
}

/// Every fence that a chapter may hold, and the files that it may include.
const FENCES: [(&str, Kind, Option<&str>); 7] = [
    ("rust", Kind::Program, Some("rs")),
    ("rust,wrong", Kind::Wrong, Some("rs")),
    ("rust,leetcode", Kind::LeetCode, Some("rs")),
    ("text,input", Kind::Input, Some("in")),
    ("text,output", Kind::Output, Some("out")),
    ("sh", Kind::Shell, None),
    ("markdown", Kind::Markdown, None),
];

/// A fenced block.
pub struct Fence {
    /// Where it stands in the chapter's text.
    pub range: Range<usize>,
    /// What follows its opening backticks.
    pub info: String,
    pub kind: Kind,
    /// Empty for the two kinds that are typed in.
    pub includes: Vec<Include>,
    typed: String,
}

/// A `{{#name arguments}}` in the prose.
pub struct Directive {
    /// Where it stands in the chapter's text.
    pub range: Range<usize>,
    pub name: String,
    pub arguments: String,
}

/// A chapter's source, and what was found in it.
pub struct Chapter {
    /// Its file, from the book's root.
    pub path: PathBuf,
    pub text: String,
    pub fences: Vec<Fence>,
    pub directives: Vec<Directive>,
}

/// Parses Markdown with the extensions that decide mdBook's block structure.
pub fn markdown(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_GFM;
    Parser::new_ext(text, options)
}

/// Every chapter that the summary names, for use without mdBook.
pub fn read_all() -> Result<Vec<Chapter>> {
    let read = |path: &Path| {
        fs::read_to_string(path)
            .with_context(|| format!("cannot read {}", path.display()))
    };
    let mut chapters = Vec::new();
    for event in markdown(&read(Path::new("chapters/SUMMARY.md"))?) {
        if let Event::Start(Tag::Link { dest_url, .. }) = event {
            let path = Path::new("chapters").join(&*dest_url);
            chapters.push(Chapter::parse(&path, &read(&path)?)?);
        }
    }
    Ok(chapters)
}

impl Chapter {
    /// Reads `text`, which came from `path`.
    pub fn parse(path: &Path, text: &str) -> Result<Chapter> {
        let mut chapter = Chapter {
            path: path.to_owned(),
            text: text.to_owned(),
            fences: Vec::new(),
            directives: Vec::new(),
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
        for found in DIRECTIVE.captures_iter(text) {
            let range = found.get_match().range();
            let fenced =
                chapter.fences.iter().any(|f| f.range.contains(&range.start));
            if !fenced && found[1].is_empty() {
                let (name, arguments) =
                    (found[2].to_owned(), found[3].to_owned());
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

impl Fence {
    fn new(
        chapter: &Path,
        range: Range<usize>,
        info: &str,
        typed: &str,
    ) -> Result<Fence> {
        let known = FENCES.iter().find(|(name, ..)| *name == info);
        let &(_, kind, extension) = known.ok_or_else(|| {
            let names = FENCES.map(|(name, ..)| name).join("`, `");
            anyhow!("a fence marked `{info}` would go unchecked: use one of `{names}`")
        })?;
        let mut includes = Vec::new();
        if let Some(extension) = extension {
            for line in
                typed.lines().map(str::trim).filter(|line| !line.is_empty())
            {
                includes.push(included(chapter, line, extension)?);
            }
            ensure!(!includes.is_empty(), "the fence includes nothing");
        } else {
            check_typed(kind, typed)?;
        }
        Ok(Fence {
            range,
            info: info.to_owned(),
            kind,
            includes,
            typed: typed.to_owned(),
        })
    }

    /// What the reader sees in it. A blank line separates its includes.
    pub fn text(&self) -> Result<String> {
        if self.includes.is_empty() {
            return Ok(self.typed.clone());
        }
        let parts: Result<Vec<String>> =
            self.includes.iter().map(Include::read).collect();
        Ok(parts?.join("\n"))
    }
}

/// The include that is the whole of `line`.
fn included(chapter: &Path, line: &str, extension: &str) -> Result<Include> {
    let found = DIRECTIVE
        .captures(line)
        .filter(|found| found[0] == *line && found[1].is_empty() && &found[2] == "include")
        .with_context(|| format!("`{line}` is typed into the chapter: include it from a .{extension} file"))?;
    let include = Include::new(chapter, &found[3])?;
    ensure!(
        include.path.extension().is_some_and(|found| found == extension),
        "this fence includes .{extension} files, not {}",
        include.name()
    );
    Ok(include)
}

/// Keeps Rust and outputs from hiding in the two fences that are typed in.
fn check_typed(kind: Kind, typed: &str) -> Result<()> {
    let escaped: Vec<bool> = DIRECTIVE
        .captures_iter(typed)
        .map(|found| !found[1].is_empty())
        .collect();
    ensure!(
        !escaped.contains(&false),
        "an include in this fence would go unchecked"
    );
    if kind == Kind::Markdown {
        ensure!(
            !escaped.is_empty(),
            "a `markdown` fence is only for showing an escaped include"
        );
    } else if let Some(line) =
        typed.lines().find(|line| !COMMAND.is_match(line))
    {
        bail!("`{line}` is typed into a `sh` fence, and is not a command");
    }
    Ok(())
}
