//! Python 2, which LeetCode calls plain "Python". The judge has only Python 3,
//! so it says what to change in a file that fails for want of the older one.

use crate::languages::Solution;
use anyhow::{Result, bail};
use itertools::{Itertools, chain};
use stone_game::problems::record::python_2::{
    DIVISION, HABITS, RELICS, SYNTAX,
};

/// Refuses `solution` if this error of Python 3's shows that it needs Python 2.
pub fn refuse_if_needed(solution: &Solution, error: &str) -> Result<()> {
    let Some(source) = solution.source() else { return Ok(()) };
    let relics = source.find("word").filter_map(|(span, _)| {
        let relic = RELICS.iter().find(|it| *it.0 == source.text[span.clone()]);
        relic.map(|&(old, new)| (source.line(&span), old, new))
    });
    let relics = relics.unique_by(|&(_, old, _)| old).collect_vec();
    let cause = error.lines().rfind(|it| it.contains("Error")).unwrap_or("");
    let is_the_cause = |old: &str| match SYNTAX.contains(&old) {
        true => cause.contains("SyntaxError"),
        false => cause.contains(&format!("'{old}'")),
    };
    let habit = HABITS.iter().find(|(signs, _)| {
        source.has("old_template") && signs.iter().any(|it| cause.contains(it))
    });
    if habit.is_none() && !relics.iter().any(|&(_, old, _)| is_the_cause(old)) {
        return Ok(());
    }
    let renamings = relics.iter().map(|(line, old, new)| {
        format!("line {line}: for `{old}`, write {new}")
    });
    let division = division(solution);
    let changes = chain!(renamings, habit.map(|it| it.1.into()), division);
    bail!(
        "it needs Python 2, and the judge runs Python 3. Change this:\n- {}\n\n{}",
        changes.format("\n- "),
        cause.trim()
    )
}

/// What to tell the author of a file in LeetCode's template for Python 2.
pub fn note(solution: &Solution) -> Option<String> {
    let source = solution.source()?;
    let is_old = source.has("old_template") && solution.function().is_some();
    let division = division(solution).map(|it| format!(" Check {it}."));
    is_old.then(|| {
        format!(
            "It is in LeetCode's template for Python 2, but was judged as \
             Python 3, so submit it as \"Python3\".{}",
            division.unwrap_or_default()
        )
    })
}

/// What to say of the first `/`, if there is one.
fn division(solution: &Solution) -> Option<String> {
    let source = solution.source()?;
    let line = source.line(&source.find("division").next()?.0);
    Some(format!("line {line}: {DIVISION}"))
}
