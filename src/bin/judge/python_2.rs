//! Python 2, which LeetCode calls plain "Python". The judge has only Python 3,
//! so it says what to change in a file that fails for want of the older one.

use crate::languages::Solution;
use anyhow::{Result, bail};
use itertools::{Itertools, chain};

/// What Python 3 says, in part, of a habit that is fine in Python 2; and the
/// cure. These also show mistakes, so they count only in the old template.
const OLD_HABITS: [(&[&str], &str); 3] = [
    (
        &["'NoneType' and 'int'", "'int' and 'NoneType'"],
        "`None` is no longer less than every number: use `-inf`",
    ),
    (
        &["not float", "'float' object cannot be", "of type 'float'"],
        "`/` no longer rounds down: write `//`",
    ),
    (
        &[
            "'range'",
            "'map'",
            "'zip'",
            "'filter'",
            "'dict_keys'",
            "'dict_values'",
        ],
        "`range`, `map` and the like give no list: put `list(...)` round them",
    ),
];

/// What Python 3 has in place of a name or a statement that the query captures
/// as `python_2`.
fn replacement(old: &str) -> &'static str {
    match old {
        "print" => "`print(...)`",
        "xrange" => "`range`",
        "raw_input" => "`input`",
        "long" => "`int`",
        "unichr" => "`chr`",
        "maxint" => "`maxsize`",
        "cmp" => "`(a > b) - (a < b)`",
        "has_key" => "`key in ...`",
        "iteritems" => "`items`",
        "iterkeys" => "`keys`",
        "itervalues" => "`values`",
        "izip" => "`zip`",
        "imap" => "`map`",
        "<>" => "`!=`",
        _ => "the form that Python 3 has",
    }
}

/// Refuses `solution` if this error of Python 3's shows that it needs Python 2.
pub fn refuse_if_needed(solution: &Solution, error: &str) -> Result<()> {
    let Some(source) = solution.source() else { return Ok(()) };
    let relics = source.find("python_2").map(|(span, _)| span);
    let relics = relics.unique_by(|it| &source.text[it.clone()]).collect_vec();
    let cause = error.lines().rfind(|it| it.contains("Error")).unwrap_or("");
    let is_the_cause = |old: &str| match old {
        "print" | "<>" => cause.contains("SyntaxError"),
        name => cause.contains(&format!("'{name}'")),
    };
    let habit = OLD_HABITS.iter().find(|(signs, _)| {
        source.has("old_template") && signs.iter().any(|it| cause.contains(it))
    });
    if habit.is_none()
        && !relics.iter().any(|it| is_the_cause(&source.text[it.clone()]))
    {
        return Ok(());
    }
    let renamings = relics.iter().map(|span| {
        let (old, line) = (&source.text[span.clone()], source.line(span));
        format!("line {line}: for `{old}`, write {}", replacement(old))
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

/// The one change that Python 3 does not complain of.
fn division(solution: &Solution) -> Option<String> {
    let source = solution.source()?;
    let line = source.line(&source.find("division").next()?.0);
    Some(format!(
        "line {line}: on whole numbers, Python 2's `/` is Python 3's `//`"
    ))
}
