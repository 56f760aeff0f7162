//! The `<div class="workbench" data-problem="…"></div>` that a chapter writes
//! to ask for a workbench.

use super::chapter::Chapter;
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

/// Fails if two workbenches would share their drafts, or if one would start
/// from an exercise that cannot come before it.
pub fn check_names(chapters: &[Chapter]) -> Result<()> {
    let mut problems = BTreeMap::new();
    for chapter in chapters {
        for workbench in &chapter.workbenches {
            let Workbench { problem, exercise, .. } = workbench;
            let place = chapter.place(&workbench.range);
            if let Some(earlier) = &workbench.start_from {
                ensure!(
                    problems.get(earlier) == Some(&problem),
                    "{place}: no earlier workbench for `{problem}` is called \
                     `{earlier}`"
                );
            }
            ensure!(
                problems.insert(exercise, problem).is_none(),
                "{place}: another workbench is called `{exercise}`: name this \
                 one with data-exercise"
            );
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{Chapter, check_names};
    use std::path::Path;

    fn complaint(text: &str) -> Option<String> {
        let chapter = Chapter::parse(Path::new("one.md"), text);
        let checked = chapter.and_then(|chapter| check_names(&[chapter]));
        checked.err().map(|error| format!("{error:#}"))
    }

    fn div(attributes: &str) -> String {
        format!("<div class='workbench' {attributes}></div>\n")
    }

    #[test]
    fn a_later_exercise_may_start_from_an_earlier_one() {
        let first = div("data-problem=v data-may-be-slow");
        let second = div("data-problem=v data-exercise=b data-start-from=v");
        assert_eq!(complaint(&format!("{first}\n{second}")), None);
    }

    #[test]
    fn a_workbench_that_would_not_work_is_refused_at_its_line() {
        let first = div("data-problem=v");
        for (second, cause) in [
            (div(""), "has no data-problem"),
            (div("data-problem=ii data-form=v"), "no attribute data-form"),
            (div("data-problem=v"), "another workbench is called `v`"),
            (div("data-problem=ii data-start-from=v"), "no earlier workbench"),
            (div("data-problem=ii") + "Words.", "a paragraph of its own"),
            (format!("So {}", div("data-problem=ii")), "paragraph of its own"),
        ] {
            let said = complaint(&format!("{first}\n{second}")).expect(cause);
            assert!(said.starts_with("one.md:3: "), "{said}");
            assert!(said.contains(cause), "{said}");
        }
    }
}
