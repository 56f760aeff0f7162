//! Cuts error text down to what concerns the reader, in the reader's terms.

use anyhow::Result;
use itertools::Itertools;
use regex::Regex;
use std::{path::MAIN_SEPARATOR, path::Path, process::ExitStatus};

/// A line of a stack trace with one of these is about a runtime or a driver.
const FOREIGN_FRAMES: [&str; 5] =
    ["node:", "java.base/", "stoneJudge", "StoneJudge", "driver.mjs"];

/// A line that starts with one of these says nothing of the solution.
const CHATTER: [&str; 4] = [
    "In file included from <command",
    "Node.js v",
    "Picked up ",
    "note: run with `RUST_BACKTRACE",
];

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
        let thread = Regex::new(r"(?m)^(thread '[^']*') \([0-9]+\)");
        let text = thread.expect("it is valid").replace_all(text, "$1").into();
        self.0.iter().fold(text, |text, (from, to)| text.replace(from, to))
    }
}

/// Whose fault a failed build is, and the start of the compiler's errors, where
/// the cause is. A plan's `caveat` is what the source shows of that.
pub fn of_a_compiler(errors: &str, caveat: Option<&str>) -> String {
    // This is how GCC owns up to a feature that it lacks.
    let fault = if errors.contains("sorry, unimplemented") {
        "it uses something that this compiler lacks, though another may have \
         it. Write this some other way, and try again:"
    } else if errors.contains("expected identifier before")
        && errors.contains("(this auto")
    {
        "the compiler is too old for its `this auto`. LeetCode has that, as do \
         GCC 14 and Clang 18. Install one, or give the lambda a return type, as \
         in `-> int`, which lets the judge rewrite it:"
    } else {
        caveat.unwrap_or("it does not compile. Mend this, and try again:")
    };
    let lines = errors.lines().filter(|line| !is_noise(line));
    format!("{fault}\n\n{}", lines.take(30).join("\n").trim_matches('\n'))
}

/// What to say if the compiler's `warnings` are of a variable in the file `name`
/// that has no value when it is read.
pub fn of_an_unset_variable(warnings: &str, name: &str) -> Option<String> {
    // The warning itself may be in the driver, where the function was inlined.
    let pattern = format!(
        r"{}:(\d+):\d+: note: ['‘](\w+)['’] was declared here",
        regex::escape(name)
    );
    let (_, warning) = warnings.split_once("uninitialized")?;
    let found = Regex::new(&pattern).ok()?.captures(warning)?;
    Some(format!(
        "The compiler warns that `{}`, of line {}, may be read before it is \
         given a value. The judge fills such a variable with the same rubbish \
         every time, but another machine will not. Give it a value.",
        &found[2], &found[1]
    ))
}

/// The end of the errors of the solution `name`, or how it died if it said
/// nothing.
pub fn of_a_crash(errors: &str, status: ExitStatus, name: &str) -> String {
    if let Some(finding) = of_the_sanitizer(errors, name) {
        return finding;
    }
    let lines = errors.lines().map(str::trim_end);
    let lines = lines.filter(|line| !line.is_empty() && !is_noise(line));
    let mut text = lines.unique().tail(8).join("\n");
    if text.is_empty() || status.code().is_none() {
        let status = status.to_string().replace(" (core dumped)", "");
        text += &format!("\nended with {status}");
    }
    textwrap::dedent(text.trim_start_matches('\n'))
}

/// What AddressSanitizer found, and the first of the reader's lines in its
/// report, which is a hundred lines long.
fn of_the_sanitizer(errors: &str, name: &str) -> Option<String> {
    let (_, report) = errors.split_once("ERROR: AddressSanitizer: ")?;
    let kind = report.split_whitespace().next()?;
    let place = report.split_once(&format!("{name}:")).map(|(_, rest)| {
        let line = rest.split(|c: char| !c.is_ascii_digit()).next();
        format!(" at {name}:{}", line.unwrap_or_default())
    });
    let meaning = match kind {
        "stack-overflow" => "The recursion is too deep, or never ends.",
        "FPE" => "A number is divided by zero.",
        _ => {
            "It uses memory that is not its own. Look for an index that is \
              out of bounds."
        }
    };
    Some(format!(
        "AddressSanitizer: {kind}{}\n{meaning}",
        place.unwrap_or_default()
    ))
}

fn is_noise(line: &str) -> bool {
    let is_a_frame = line.trim_start().starts_with("at ");
    is_a_frame && FOREIGN_FRAMES.iter().any(|sign| line.contains(sign))
        || CHATTER.iter().any(|start| line.starts_with(start))
}
