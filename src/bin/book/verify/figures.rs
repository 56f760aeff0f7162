//! Holds what each figure says to the right answers, as the prose is held.

use super::{all, arithmetic, prose};
use crate::figures::{self, Figure, Mark};
use crate::source::{chapter::Chapter, prose::statements};
use anyhow::{Context, Result, ensure};

/// Checks every figure that the `chapters` ask for.
pub fn check(chapters: &[Chapter]) -> Result<()> {
    let checked = chapters.iter().flat_map(|chapter| {
        let asked = chapter.directives.iter().filter(|d| d.name == "figure");
        asked.map(|directive| {
            named(&directive.arguments)
                .with_context(|| chapter.place(&directive.range))
        })
    });
    all(checked).map(drop)
}

fn named(name: &str) -> Result<()> {
    let figure = figures::named(name)?;
    is_true(&figure)
        .and_then(|()| has_its_key(&figure))
        .with_context(|| format!("in the figure `{name}`"))
}

/// Fails if a label is false, or the words under a drawing are.
fn is_true(figure: &Figure) -> Result<()> {
    for panel in &figure.panels {
        let labels = panel.drawings.iter().flat_map(|svg| &svg.labels);
        for label in labels.filter(|label| label.contains('=')) {
            arithmetic::check(label, &panel.row)?;
        }
        for statement in statements(&panel.words, &panel.row) {
            prose::check(&statement)?;
        }
    }
    Ok(())
}

/// Fails if a mark is drawn and not explained. An owner's explains itself.
fn has_its_key(figure: &Figure) -> Result<()> {
    for mark in figure.panels.iter().flat_map(|panel| panel.marks()) {
        ensure!(
            matches!(mark, Mark::Plain | Mark::Alice | Mark::Bob)
                || figure.key.iter().any(|entry| entry.0 == mark),
            "`Mark::{mark:?}` is drawn, so give it a meaning in the key"
        );
    }
    Ok(())
}

#[test]
fn a_figure_that_says_something_false_is_refused() {
    let verdict = |label: &str, words: &str| {
        let mut figure = figures::named("table").unwrap();
        figure.panels[0].drawings[0].text((0.0, 0.0), "maths", label);
        figure.panels[0].words = words.to_owned();
        is_true(&figure)
    };
    verdict("f(0,3) = 5", "$3 − 6 = −3$: [Alice 10, Bob 5](=game)").unwrap();
    assert!(verdict("f(0,3) = 4", "").is_err());
    for words in ["[Alice 5, Bob 10](=game)", "Alice 10, Bob 5", "$3 − 6 = 3$"]
    {
        assert!(verdict("", words).is_err(), "{words}");
    }
}

#[test]
fn a_mark_that_is_not_in_the_key_is_refused() {
    let mut figure = figures::named("stack").unwrap();
    has_its_key(&figure).unwrap();
    figure.key.retain(|entry| entry.0 != Mark::Written);
    let error = has_its_key(&figure).unwrap_err().to_string();
    assert!(error.contains("Mark::Written"), "{error}");
}
