//! Puts a verdict into words, or into JSON.

mod failure;
mod headline;
pub mod json;
mod page;
mod success;
mod words;

use crate::engine::{Findings, Outcome, Verdict};
use crate::judging::{self, Judgement};
use crate::languages::Solution;
use anyhow::{Error, Result};
use console::Style;
use failure::Evidence;
use itertools::{Itertools, chain};
use page::Page;

/// The whole verdict on one solution.
pub fn in_full(judgement: &Judgement) -> String {
    let Judgement { solution, findings, is_imitated } = judgement;
    let (problem, form) = (findings.target.problem, findings.target.form);
    let mut page = Page::default();
    page.table(&[
        ("Solution", what(solution)),
        ("Game", format!("{}: {}", problem.title, words::limits(problem))),
        ("Answer", format!("taken as {}", form.meaning)),
    ]);
    page.headline(style(findings.verdict()), &headline::of(findings));
    let evidence = |failure| Evidence { solution, findings, failure };
    match &findings.outcome {
        Outcome::Failed(failure) => evidence(failure).show_fault(&mut page),
        Outcome::Lucky(comparison, failure) => {
            evidence(failure).show_luck(&mut page, comparison);
        }
        Outcome::Right(_) | Outcome::Unproven(_) => {
            success::write(&mut page, findings, solution.shape());
        }
    }
    if let Some(question) = which_problem(findings) {
        page.say(&question);
    }
    if let Some(language) = solution.language().filter(|_| *is_imitated) {
        page.say(&format!(
            "It fails in today's version of its language, so it was judged as \
             {}, which is only imitated.",
            language.name
        ));
    }
    page.finish()
}

/// The verdict on one of many files, on a line.
pub fn in_a_line(file: &str, judged: &Result<Judgement>) -> String {
    let verdict = judging::verdict(judged);
    let word = style(verdict).apply_to(format!("{verdict:?}").to_lowercase());
    let summary = summary(judged);
    let first_line = summary.lines().next().unwrap_or_default();
    format!("{word:8}  {file}: {first_line}\n")
}

/// Why `file` could not be judged. What follows a blank line is a tool's own
/// text, and is left as it is.
pub fn refusal(file: &str, error: &Error) -> String {
    let text = format!("{file} cannot be judged: {error:#}");
    let (ours, theirs) = text.split_once("\n\n").unwrap_or((&text, ""));
    let mut page = Page::default();
    page.say(ours);
    format!("{}\n{theirs}", page.finish()).trim_end().into()
}

/// The verdict in a sentence, or the reason why there is none.
fn summary(judged: &Result<Judgement>) -> String {
    match judged {
        Ok(judgement) => headline::of(&judgement.findings),
        Err(error) => format!("{error:#}"),
    }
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
    match solution.language() {
        Some(language) => {
            format!("{}, {shape} in {}", solution.name, language.name)
        }
        None => format!("`{}`, {shape}", solution.name),
    }
}

/// How to name the problem, if the solution could be for several.
fn which_problem(findings: &Findings) -> Option<String> {
    let targets = chain([&findings.target], &findings.rivals);
    let ids = targets.map(|target| target.problem.id).unique().collect_vec();
    let flags = words::either(ids.iter().map(|id| format!("`--game {id}`")));
    (ids.len() > 1).then(|| {
        format!(
            "Its answers do not show which problem it is for, but it fails \
             there for each of them. To say which, add {flags}."
        )
    })
}
