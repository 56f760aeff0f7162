//! Accepts what the listings now print, and checks afresh what has changed.

use crate::source::submission::{self, Claim, Submission};
use crate::source::{include::Include, listing, summary};
use crate::tools::{Judge, Purpose, Tools};
use crate::verify::{self, Printed};
use anyhow::{Context, Result};
use rayon::prelude::*;
use std::{fs, path::PathBuf};

/// Rewrites every output and verdict, unless a solver or a listing is broken.
/// Runs the translations, and judges the solutions, that have changed.
pub fn bless(judge: Option<PathBuf>) -> Result<()> {
    let chapters = summary::chapters()?;
    let listings = listing::all(&chapters)?;
    let printed = verify::printed(&listings, &Tools::new(Purpose::Build)?)?;
    for Printed { file, text, .. } in &printed {
        rewrite(file, text)?;
    }

    let recorded = submission::recorded()?;
    let (mut passed, mut due) = (Vec::new(), Vec::new());
    for submission in submission::all(&listings)? {
        // A verdict's words change with the judge, so it is always due.
        let may_stand = !matches!(submission.claim, Claim::Verdict(_));
        match submission.line() {
            Ok(line) if may_stand && recorded.contains(&line) => {
                passed.push(line)
            }
            _ => due.push(submission),
        }
    }
    let checked = check_all(&due, judge)?;
    // One failure must not make the others due again.
    passed.extend(checked.iter().flatten().cloned());
    submission::record(passed)?;
    verify::all(checked)?;
    println!(
        "Checked {} outputs, and ran or judged {} more.",
        printed.len(),
        due.len()
    );
    Ok(())
}

/// For each submission, its line for the record, or why it has not earned one.
fn check_all(
    submissions: &[Submission],
    program: Option<PathBuf>,
) -> Result<Vec<Result<String>>> {
    if submissions.is_empty() {
        return Ok(Vec::new());
    }
    let judge = match program {
        Some(program) => Judge(program),
        None => Judge::build()?,
    };
    let pass = |submission: &Submission| {
        println!("Checking {}", submission.name);
        match submission.claim {
            Claim::Verdict(file) => rewrite(file, &judge.verdict(submission)?)?,
            _ => verify::submissions::confirm(submission, &judge)?,
        }
        submission.line()
    };
    let placed = |it| pass(it).with_context(|| it.place.to_owned());
    Ok(submissions.par_iter().with_max_len(1).map(placed).collect())
}

fn rewrite(file: &Include, text: &str) -> Result<()> {
    if file.read().ok().as_deref() != Some(text) {
        fs::write(&file.path, text)?;
        println!("Rewrote {}", file.name());
    }
    Ok(())
}
