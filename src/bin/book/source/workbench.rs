//! The `<div class="workbench" data-problem="…"></div>` that a chapter writes
//! to ask for a workbench.

use anyhow::{Context, Result, bail, ensure};
use html5gum::{StartTag, Token, Tokenizer};
use std::{collections::BTreeMap, ops::Range};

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
        let tokens: Vec<Token> = Tokenizer::new(html).flatten().collect();
        let found = tokens.iter().find_map(|token| match token {
            Token::StartTag(tag) => Some(attributes(tag)).filter(is_workbench),
            _ => None,
        });
        let Some(mut attributes) = found else { return Ok(None) };
        ensure!(
            tokens.len() == 2 && html.ends_with("></div>"),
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

fn attributes(tag: &StartTag<()>) -> BTreeMap<String, String> {
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let pairs = tag.attributes.iter();
    pairs.map(|(name, value)| (text(name), text(value))).collect()
}

fn is_workbench(attributes: &BTreeMap<String, String>) -> bool {
    attributes.get("class").is_some_and(|class| class == "workbench")
}
