//! The fenced blocks that a chapter may hold, and what each may contain.

use super::{directive::DIRECTIVE, include::Include};
use anyhow::{Context, Result, anyhow, ensure};
use regex::Regex;
use std::{ops::Range, path::Path, sync::LazyLock};

/// A Rust fence's mark, with the options that may end it.
static OPTIONS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?x) ^ (?<info> rust | rust,wrong | rust,leetcode )
        ( ,solves=(?<problem>\w+) ( ,(?<verdict> slow | unproven | lucky ) )? )?
        (?<java_for_python> ,python=java )? $";
    Regex::new(pattern).unwrap()
});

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
    /// What `cargo judge` says of the listing that its file is named after.
    Verdict,
    /// A sample of a chapter's own source.
    Markdown,
}

impl Kind {
    /// Whether it belongs to a listing, and is not its code.
    pub fn follows(self) -> bool {
        matches!(self, Kind::Input | Kind::Output | Kind::Verdict)
    }
}

/// Every fence that a chapter may hold, and the files that it may include.
const FENCES: [(&str, Kind, Option<&str>); 7] = [
    ("rust", Kind::Program, Some("rs")),
    ("rust,wrong", Kind::Wrong, Some("rs")),
    ("rust,leetcode", Kind::LeetCode, Some("rs")),
    ("text,input", Kind::Input, Some("in")),
    ("text,output", Kind::Output, Some("out")),
    ("text,verdict", Kind::Verdict, Some("verdict")),
    ("markdown", Kind::Markdown, None),
];

/// What `solves=PROBLEM` says of a listing: that the judge takes it, in every
/// language.
pub struct Solves {
    /// What `--game` calls the problem.
    pub problem: String,
    /// What the judge must say: `right`, unless another verdict follows.
    pub verdict: String,
}

/// A fenced block.
pub struct Fence {
    /// Where it stands in the chapter's text.
    pub range: Range<usize>,
    /// What follows its opening backticks, without the options.
    pub info: String,
    pub kind: Kind,
    pub solves: Option<Solves>,
    /// Whether `python=java` shows the Java to those who have chosen Python.
    pub java_for_python: bool,
    /// Empty for a sample of Markdown, which is typed in.
    pub includes: Vec<Include>,
    typed: String,
}

impl Fence {
    /// The fence marked `info` that holds `typed`, at `range` in `chapter`.
    pub fn new(
        chapter: &Path,
        range: Range<usize>,
        info: &str,
        typed: &str,
    ) -> Result<Fence> {
        let options = OPTIONS.captures(info);
        let option = |name| Some(options.as_ref()?.name(name)?.as_str());
        let info = option("info").unwrap_or(info);
        let solves = option("problem").map(|problem| Solves {
            problem: problem.to_owned(),
            verdict: option("verdict").unwrap_or("right").to_owned(),
        });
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
            check_sample(typed)?;
        }
        Ok(Fence {
            range,
            info: info.to_owned(),
            kind,
            solves,
            java_for_python: option("java_for_python").is_some(),
            includes,
            typed: typed.to_owned(),
        })
    }

    /// All of its text, folded or not. A blank line separates its includes.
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
        .filter(|found| found[0] == *line && found[1].is_empty() && matches!(&found[2], "include" | "fold"))
        .with_context(|| format!("`{line}` is typed into the chapter: include it from a .{extension} file"))?;
    let folded = &found[2] == "fold";
    ensure!(!folded || extension == "rs", "only Rust can be folded");
    let include = Include { folded, ..Include::new(chapter, &found[3])? };
    ensure!(
        include.path.extension().is_some_and(|found| found == extension),
        "this fence includes .{extension} files, not {}",
        include.name()
    );
    Ok(include)
}

/// Keeps Rust and outputs from hiding in a sample of Markdown.
fn check_sample(typed: &str) -> Result<()> {
    let escaped: Vec<bool> = DIRECTIVE
        .captures_iter(typed)
        .map(|found| !found[1].is_empty())
        .collect();
    ensure!(
        !escaped.contains(&false),
        "an include in this fence would go unchecked"
    );
    ensure!(
        !escaped.is_empty(),
        "a `markdown` fence is only for showing an escaped include"
    );
    Ok(())
}
