//! Puts a verdict into words, or into JSON.

mod failure;
mod headline;
pub mod json;
pub mod listing;
mod luck;
mod page;
pub mod progress;
mod success;
mod words;

use crate::engine::{Findings, Outcome, Verdict};
use crate::judging::Judgement;
use crate::languages::Solution;
use crate::python_2;
use anyhow::Error;
use console::Style;
use failure::Evidence;
use itertools::{Itertools, chain};
use page::{Page, printable};
use stone_game::problems::PROBLEMS;

/// The whole verdict on one solution.
pub fn in_full(judgement: &Judgement) -> String {
    let Judgement { solution, findings, .. } = judgement;
    let (problem, form) = (findings.target.problem, findings.target.form);
    let mut page = Page::default();
    page.table(&[
        ("Solution", what(solution)),
        ("Game", format!("{}: {}", problem.title, words::limits(problem))),
        ("Answer", format!("taken as {}", form.meaning)),
    ]);
    page.headline(style(findings.outcome.verdict()), &headline::of(findings));
    let evidence = |failure| Evidence { solution, findings, failure };
    match (&findings.outcome, problem.luck) {
        (Outcome::Failed(failure), _) => {
            evidence(failure).show_fault(&mut page);
            evidence(failure).show_cause(&mut page);
        }
        (Outcome::Accepted(basis, failure), Some(luck)) => {
            luck::write(&mut page, luck, basis, &evidence(failure));
        }
        (Outcome::RightWhereOpen(count), Some(luck)) => page.say(&format!(
            "{}, so the judge also tried {count} rows that either may win, some \
             by a single stone. Yours named the winner of each.",
            luck.why
        )),
        _ => {}
    }
    if findings.outcome.verdict() < Verdict::Lucky {
        success::write(&mut page, findings);
    }
    notes(judgement).iter().for_each(|note| page.say(note));
    page.finish()
}

/// What the reader should know besides the verdict.
fn notes(judgement: &Judgement) -> Vec<String> {
    let Judgement { solution, findings, warning, .. } = judgement;
    let passed = findings.outcome.verdict() < Verdict::Lucky;
    let warnings =
        passed.then(|| success::warnings(findings, solution.shape()));
    let others = chain!(
        warning.clone(),
        which_problem(findings),
        unjudged_program(judgement),
        python_2::note(solution)
    );
    chain(warnings.unwrap_or_default(), others).collect()
}

/// Why `file` could not be judged. What follows a blank line is a tool's own
/// text, and is left as it is.
pub fn refusal(file: &str, error: &Error) -> String {
    let text = format!("{} cannot be judged: {error:#}", printable(file));
    let (ours, theirs) = text.split_once("\n\n").unwrap_or((&text, ""));
    let mut page = Page::default();
    page.say(ours);
    format!("{}\n{theirs}", page.finish()).trim_end().into()
}

fn style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Right => Style::new().green(),
        Verdict::Unproven | Verdict::Lucky | Verdict::Slow => {
            Style::new().yellow()
        }
        Verdict::Wrong | Verdict::Crash | Verdict::Unjudged => {
            Style::new().red()
        }
    }
}

fn what(solution: &Solution) -> String {
    let shape = match solution.function() {
        Some(function) => format!("`{}`", function.name),
        None => "a whole program".into(),
    };
    let name = printable(&solution.name);
    match solution.language() {
        Some(language) => format!("{name}, {shape} in {}", language.name),
        None => format!("`{name}`, {shape}"),
    }
}

/// How to have a whole program judged, if only its helper was.
fn unjudged_program(judgement: &Judgement) -> Option<String> {
    let programs = PROBLEMS.iter().filter(|it| it.program_seconds.is_some());
    let flags = words::either(programs.map(|it| format!("`--game {}`", it.id)));
    let crash = judgement.program_crash.as_ref().map(|crash| {
        let lines = crash.lines().map(printable).join("\n");
        format!(" Given a count and then the piles, it crashed:\n{lines}")
    });
    judgement.solution.is_part_of_a_program().then(|| {
        format!(
            "Only that function was judged, and not the code that reads input. \
             To judge the whole program, add {flags}.{}",
            crash.unwrap_or_default()
        )
    })
}

/// How to name the problem, if the solution could be for several.
fn which_problem(findings: &Findings) -> Option<String> {
    let targets = chain([&findings.target], &findings.alternatives);
    let ids = targets.map(|target| target.problem.id).unique().collect_vec();
    let flags = words::either(ids.iter().map(|id| format!("`--game {id}`")));
    (ids.len() > 1).then(|| {
        format!(
            "Its answers do not show which problem it is for, but it fails \
             there for each of them. To say which, add {flags}."
        )
    })
}
