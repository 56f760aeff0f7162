//! A verdict as one object in JSON.

use super::{headline, notes, success, words};
use crate::engine::{Failure, Fault, Findings, Verdict};
use crate::judging::Judgement;
use anyhow::Result;
use serde::Serialize;
use stone_game::problems::record::{Answer, Input};

/// The fields. Those after `message` are null or empty where they do not apply.
#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    verdict: Verdict,
    message: String,
    /// The problem's name for `--game`.
    game: Option<&'static str>,
    #[serde(flatten)]
    failure: Details<'a>,
    /// The kinds of input beyond the limits on which it failed.
    beyond: Vec<Beyond<'a>>,
    notes: Vec<String>,
}

#[derive(Default, Serialize)]
struct Details<'a> {
    /// The arguments of the call that failed.
    input: Option<&'a Input>,
    /// The wrong answer that was given.
    answer: Option<&'a Answer>,
    /// The right answer to `input`.
    expected: Option<Answer>,
    /// The known mistake behind it.
    mistake: Option<String>,
}

#[derive(Serialize)]
struct Beyond<'a> {
    kind: &'static str,
    message: String,
    #[serde(flatten)]
    failure: Details<'a>,
}

/// The verdict on `file`, on one line.
pub fn line(file: &str, judged: &Result<Judgement>) -> String {
    let findings = judged.as_ref().ok().map(|judgement| &judgement.findings);
    let failure =
        findings.and_then(|it| Some(details(it, it.outcome.failure()?)));
    let line = Line {
        file,
        verdict: crate::judging::verdict(judged),
        message: match judged {
            Ok(judgement) => headline::of(&judgement.findings),
            Err(error) => format!("{error:#}"),
        },
        game: findings.map(|findings| findings.target.problem.id),
        failure: failure.unwrap_or_default(),
        beyond: findings.map(beyond).unwrap_or_default(),
        notes: judged.as_ref().map(notes).unwrap_or_default(),
    };
    serde_json::to_string(&line).expect("it holds only text and numbers") + "\n"
}

fn details<'a>(findings: &Findings, failure: &'a Failure) -> Details<'a> {
    Details {
        input: Some(&failure.input),
        answer: match &failure.fault {
            Fault::Wrong(given) => Some(given),
            _ => None,
        },
        expected: Some(findings.target.answer(&failure.input)),
        mistake: failure.mistake.map(words::mistake),
    }
}

fn beyond(findings: &Findings) -> Vec<Beyond<'_>> {
    let failed = findings.beyond.iter().filter_map(|(kind, failure)| {
        let failure = failure.as_ref()?;
        let message = success::summary(findings, failure);
        Some(Beyond { kind, message, failure: details(findings, failure) })
    });
    failed.collect()
}
