//! Cuts error text down to what concerns the reader, in the reader's terms.

use crate::languages::pattern;
use anyhow::Result;
use itertools::Itertools;
use std::{path::MAIN_SEPARATOR, path::Path, process::ExitStatus};

/// Lines about a runtime's own workings, or the driver's.
const NOISE: &str = r"(?x-u)
    ^\s+at\ [\x00-\x7f]*(node:|java\.base/|stonejudge\.|stoneJudge|driver\.mjs)
  | ^\./driver\.hpp:[\x00-\x7f]*(In\ instantiation|required\ from)
  | ^In\ file\ included\ from\ <command
  | ^Node\.js\ v | ^Picked\ up\ | ^note:\ run\ with\ `RUST_BACKTRACE";

/// Gives the reader's file its own name back, and hides the build's folder.
#[derive(Default)]
pub struct Tidier(Vec<(String, String)>);

impl Tidier {
    /// For the reader's file `name`, which was built as `copy` in `folder`.
    pub fn new(folder: &Path, copy: &str, name: &str) -> Result<Tidier> {
        let mut changes = Vec::new();
        for folder in [&folder.canonicalize()?, folder] {
            let folder = format!("{}{MAIN_SEPARATOR}", folder.display());
            changes.push((format!("file://{folder}"), String::new()));
            changes.push((folder, String::new()));
        }
        changes.push((copy.into(), name.into()));
        Ok(Tidier(changes))
    }

    /// `text`, with nothing in it that changes from run to run.
    pub fn tidy(&self, text: &str) -> String {
        let thread = pattern(r"(?m)^(thread '[^']*') \([0-9]+\)");
        let text = thread.replace_all(text, "$1").into_owned();
        self.0.iter().fold(text, |text, (from, to)| text.replace(from, to))
    }
}

/// The start of a compiler's errors, where the cause is.
pub fn of_a_compiler(errors: &str) -> String {
    let noise = pattern(NOISE);
    let lines = errors.lines().filter(|line| !noise.is_match(line));
    lines.take(30).join("\n").trim_matches('\n').into()
}

/// The end of a crash's errors, or how it died if it said nothing.
pub fn of_a_crash(errors: &str, status: ExitStatus) -> String {
    let noise = pattern(NOISE);
    let lines = errors.lines().map(str::trim_end);
    let lines = lines.filter(|line| !line.is_empty() && !noise.is_match(line));
    let mut text = lines.unique().tail(8).join("\n");
    if text.is_empty() || status.code().is_none() {
        let status = status.to_string().replace(" (core dumped)", "");
        text += &format!("\nended with {status}");
    }
    textwrap::dedent(text.trim_start_matches('\n'))
}
