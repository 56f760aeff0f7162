//! A verdict as one object in JSON.

use super::summary;
use crate::engine::{Fault, Verdict};
use crate::judging::Judgement;
use anyhow::Result;
use serde::Serialize;
use stone_game::problems::record::{Answer, Input};

/// The fields. Those after `message` are null where they do not apply.
#[derive(Serialize)]
struct Line<'a> {
    file: &'a str,
    verdict: Verdict,
    message: String,
    /// The problem's name for `--game`.
    game: Option<&'static str>,
    /// The arguments of the call that failed.
    input: Option<&'a Input>,
    /// The wrong answer that was given.
    answer: Option<&'a Answer>,
    /// The right answer to `input`.
    expected: Option<Answer>,
}

/// The verdict on `file`, on one line.
pub fn line(file: &str, judged: &Result<Judgement>) -> String {
    let findings = judged.as_ref().ok().map(|judgement| &judgement.findings);
    let failure = findings.and_then(|findings| findings.failure());
    let line = Line {
        file,
        verdict: crate::judging::verdict(judged),
        message: summary(judged),
        game: findings.map(|findings| findings.target.problem.id),
        input: failure.map(|failure| &failure.input),
        answer: failure.and_then(|failure| match &failure.fault {
            Fault::Wrong(given) => Some(given),
            _ => None,
        }),
        expected: findings
            .zip(failure)
            .map(|(it, failure)| it.target.answer(&failure.input)),
    };
    serde_json::to_string(&line).expect("it holds only text and numbers") + "\n"
}
