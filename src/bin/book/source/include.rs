//! mdBook's `{{#include PATH:ANCHOR}}`, strict where mdBook is lenient.

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;
use std::path::{Component, Path, PathBuf};
use std::{fs, sync::LazyLock};

static MARKER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"ANCHOR(_END)?:\s*([\w-]+)").unwrap());

/// A file, or the part of it between `ANCHOR: name` and `ANCHOR_END: name`.
pub struct Include {
    /// The file, from the book's root.
    pub path: PathBuf,
    /// The anchor's name, or `None` for the whole file.
    pub anchor: Option<String>,
    /// Whether the page shows it only on request.
    pub folded: bool,
}

impl Include {
    /// The include that `target`, as written in `chapter`, refers to.
    pub fn new(chapter: &Path, target: &str) -> Result<Include> {
        let (file, anchor) = match target.split_once(':') {
            Some((file, anchor)) => (file, Some(anchor.to_owned())),
            None => (target, None),
        };
        let mut path = chapter.with_file_name("");
        for part in Path::new(file).components() {
            match part {
                Component::Normal(name) => path.push(name),
                Component::CurDir => {}
                Component::ParentDir if path.pop() => {}
                _ => bail!("{file} is outside the book's folder"),
            }
        }
        Ok(Include { path, anchor, folded: false })
    }

    /// The path as the book prints it.
    pub fn name(&self) -> String {
        self.path.to_string_lossy().replace('\\', "/")
    }

    /// The text of `include`, or else none, as for a listing with no input.
    pub fn read_if_any(include: Option<&Include>) -> Result<String> {
        include.map_or(Ok(String::new()), Include::read)
    }

    /// The included text. An anchor's lines lose the indent that they share.
    pub fn read(&self) -> Result<String> {
        let name = self.name();
        let text = fs::read_to_string(&self.path)
            .with_context(|| format!("cannot read the included file {name}"))?;
        let Some(anchor) = &self.anchor else { return Ok(text) };
        let mut part: Option<String> = None;
        for line in text.lines() {
            match (MARKER.captures(line), &mut part) {
                (None, Some(part)) => part.extend([line, "\n"]),
                (Some(mark), None)
                    if mark[2] == *anchor && mark.get(1).is_none() =>
                {
                    part = Some(String::new());
                }
                (Some(mark), Some(part)) if mark[2] == *anchor => {
                    ensure!(
                        !part.trim().is_empty(),
                        "anchor `{anchor}` in {name} is empty"
                    );
                    return Ok(textwrap::dedent(part));
                }
                _ => {}
            }
        }
        let marker = if part.is_some() { "ANCHOR_END" } else { "ANCHOR" };
        bail!("missing anchor: {name} has no `{marker}: {anchor}`")
    }
}
