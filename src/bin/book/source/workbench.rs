//! The `<div class="workbench" data-problem="…"></div>` that a chapter writes
//! to ask for a workbench.

use super::html::{self, Tag};
use anyhow::{Context, Result, bail, ensure};
use std::ops::Range;

/// One workbench of a chapter.
pub struct Workbench {
    /// Where it stands in the chapter's text.
    pub range: Range<usize>,
    /// What `--game` calls its problem.
    pub problem: String,
    /// The name under which readers' drafts are saved, so it must not change.
    pub exercise: String,
    /// The exercise whose code the reader may start from.
    pub start_from: Option<String>,
    /// Whether a solution that is right, but too slow, counts as solving it.
    pub may_be_slow: bool,
}

impl Workbench {
    /// The workbench that the HTML at `range` of `text` asks for, if it does.
    pub fn find(text: &str, range: Range<usize>) -> Result<Option<Workbench>> {
        let html = text[range.clone()].trim_end();
        let mut tags = html::tags(html)?;
        let Some(at) = tags.iter().position(is_workbench) else {
            return Ok(None);
        };
        let mut attributes = tags.remove(at).attributes;
        ensure!(
            tags.is_empty() && html.ends_with("></div>"),
            "a workbench is an empty <div>, in a paragraph of its own"
        );

        attributes.remove("class");
        let problem = attributes.remove("data-problem");
        let problem = problem.context("this workbench has no data-problem")?;
        let exercise = attributes.remove("data-exercise");
        let workbench = Workbench {
            range: range.start..range.start + html.len(),
            exercise: exercise.unwrap_or_else(|| problem.clone()),
            problem,
            start_from: attributes.remove("data-start-from"),
            may_be_slow: attributes.remove("data-may-be-slow").is_some(),
        };
        if let Some(name) = attributes.keys().next() {
            bail!("a workbench has no attribute {name}");
        }
        Ok(Some(workbench))
    }
}

fn is_workbench(tag: &Tag) -> bool {
    tag.attributes.get("class").is_some_and(|class| class == "workbench")
}
