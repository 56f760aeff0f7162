//! Checks what the book says of the judge: by the record, or by asking it.

use super::{each, outputs};
use crate::source::submission::{self, Claim, Submission};
use crate::tools::Judge;
use anyhow::{Result, ensure};

/// Fails if a submission is not just as it was when it was judged.
pub fn unchanged(submissions: &[Submission]) -> Result<()> {
    let recorded = submission::recorded()?;
    let check = |submission: &Submission| {
        ensure!(
            recorded.contains(&submission.line()?),
            "{} or its listing has changed since it was judged: \
             run `cargo book bless`",
            submission.name
        );
        Ok(())
    };
    each(submissions, |it| it.place, check).map(drop)
}

/// Fails if the judge does not now say of a submission what the book says.
pub fn afresh(submissions: &[Submission], judge: &Judge) -> Result<()> {
    let check = |submission: &Submission| match submission.claim {
        Claim::Solves(claimed) => judge.confirm(submission, claimed),
        Claim::Prints(file) => {
            outputs::compare(file, &judge.verdict(submission)?)
        }
    };
    each(submissions, |it| it.place, check).map(drop)
}
