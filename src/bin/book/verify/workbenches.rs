//! Checks the names under which readers' drafts are saved.

use crate::source::{chapter::Chapter, workbench::Workbench};
use anyhow::{Result, ensure};
use std::collections::BTreeMap;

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
