//! The fenced blocks that a chapter may hold, and what each may contain.

use super::{directive::DIRECTIVE, include::Include};
use anyhow::{Context, Result, anyhow, bail, ensure};
use regex::Regex;
use std::{ops::Range, path::Path, sync::LazyLock};

static COMMAND: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(cargo |mdbook |rustc |git |\./|$)").unwrap()
});
/// The words that may end a Rust fence's mark.
static SOLVES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(rust|rust,leetcode),solves=(\w+)(,slow)?$").unwrap()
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
    /// What `cargo judge` says of the listing before it.
    Verdict,
    /// Commands for the reader to type.
    Shell,
    /// A sample of a chapter's own source.
    Markdown,
}

impl Kind {
    /// Whether it belongs to the listing before it.
    pub fn follows(self) -> bool {
        matches!(self, Kind::Input | Kind::Output | Kind::Verdict)
    }
}

/// Every fence that a chapter may hold, and the files that it may include.
const FENCES: [(&str, Kind, Option<&str>); 8] = [
    ("rust", Kind::Program, Some("rs")),
    ("rust,wrong", Kind::Wrong, Some("rs")),
    ("rust,leetcode", Kind::LeetCode, Some("rs")),
    ("text,input", Kind::Input, Some("in")),
    ("text,output", Kind::Output, Some("out")),
    ("text,verdict", Kind::Verdict, Some("verdict")),
    ("sh", Kind::Shell, None),
    ("markdown", Kind::Markdown, None),
];

/// What `solves=PROBLEM` says of a listing: that it is printed in every
/// language, and that the judge passes each.
pub struct Solves {
    /// What `--game` calls the problem.
    pub problem: String,
    /// Whether `slow` follows: it is right, but too slow for the problem.
    is_slow: bool,
}

impl Solves {
    /// The verdict that the judge must give.
    pub fn verdict(&self) -> &'static str {
        if self.is_slow { "slow" } else { "right" }
    }
}

/// A fenced block.
pub struct Fence {
    /// Where it stands in the chapter's text.
    pub range: Range<usize>,
    /// What follows its opening backticks, up to any `solves`.
    pub info: String,
    pub kind: Kind,
    pub solves: Option<Solves>,
    /// Empty for the two kinds that are typed in.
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
        let marked = SOLVES.captures(info);
        let info = marked.as_ref().map_or(info, |marked| &marked[1]);
        let solves = marked.as_ref().map(|marked| Solves {
            problem: marked[2].to_owned(),
            is_slow: marked.get(3).is_some(),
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
            check_typed(kind, typed)?;
        }
        Ok(Fence {
            range,
            info: info.to_owned(),
            kind,
            solves,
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
