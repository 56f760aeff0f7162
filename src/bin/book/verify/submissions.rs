//! Checks the submissions: by the record, or afresh.

use super::{each, outputs};
use crate::source::submission::{self, Claim, Submission};
use crate::tools::Judge;
use anyhow::{Result, ensure};

/// Fails if a submission is not just as it was when it passed.
pub fn unchanged(submissions: &[Submission]) -> Result<()> {
    let recorded = submission::recorded()?;
    let check = |submission: &Submission| {
        ensure!(
            recorded.contains(&submission.line()?),
            "{} or its listing has changed since it was run or judged: \
             run `cargo book bless`",
            submission.name
        );
        Ok(())
    };
    each(submissions, |it| it.place, check).map(drop)
}

/// Fails if what the book says of any of the `submissions` does not now hold.
pub fn afresh(submissions: &[Submission], judge: &Judge) -> Result<()> {
    each(submissions, |it| it.place, |it| confirm(it, judge)).map(drop)
}

/// The same, for one.
pub fn confirm(submission: &Submission, judge: &Judge) -> Result<()> {
    match submission.claim {
        Claim::Solves(claimed) => judge.confirm(submission, claimed),
        Claim::Prints { input, output } => {
            outputs::same_as_rust(submission, input, output)
        }
        Claim::Verdict(file) => {
            outputs::compare(file, &judge.verdict(submission)?)
        }
    }
}
