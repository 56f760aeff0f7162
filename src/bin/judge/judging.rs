//! Takes one solution from its source to what was found of it.

use crate::engine::{self, Failure, Fault, Findings, Identity, Spec, Verdict};
use crate::languages::Solution;
use crate::python_2;
use crate::running::{self, Processes};
use anyhow::{Result, bail};
use indicatif::ProgressBar;

/// A solution, and what was found.
pub struct Judgement {
    /// The solution.
    pub solution: Solution,
    /// What was found.
    pub findings: Findings,
    /// What the compiler warned of, if it may change the answers.
    pub warning: Option<String>,
    /// How the program around its function crashed, if that was tried and did.
    pub program_crash: Option<String>,
}

/// The verdict in a word.
pub fn verdict(judged: &Result<Judgement>) -> Verdict {
    judged
        .as_ref()
        .map_or(Verdict::Unjudged, |it| it.findings.outcome.verdict())
}

/// Judges `solution`. An error says why it cannot be judged. `progress` counts
/// the inputs that it is given.
pub fn judge(
    solution: &Solution,
    is_strict: bool,
    progress: ProgressBar,
) -> Result<Judgement> {
    let _deferred = running::defer_ctrl_c();
    let judged = settle(solution, is_strict, &progress).and_then(Settled::test);
    progress.finish_and_clear();
    let error = match &judged {
        Err(error) => format!("{error:#}"),
        Ok(judgement) => match judgement.findings.outcome.failure() {
            Some(Failure { fault: Fault::Crash(error), .. }) => error.clone(),
            _ => return judged,
        },
    };
    python_2::refuse_if_needed(solution, &error)?;
    judged
}

/// A solution that is built, and whose problem is known.
struct Settled {
    processes: Processes,
    spec: Spec,
    identity: Identity,
    program_crash: Option<String>,
}

/// Settles what is run in a file and for which problem, by a few of its answers.
fn settle(
    solution: &Solution,
    is_strict: bool,
    progress: &ProgressBar,
) -> Result<Settled> {
    let spec = solution.spec(is_strict);
    let mut built = Processes::build(solution, &spec, progress);
    // What only shows a function off may fail, and the function still be right.
    if let Some(instead) = solution.unless_it_reads()
        && !built.as_mut().is_ok_and(Processes::reads_input)
    {
        return settle(&instead?, is_strict, progress);
    }
    let mut processes = built?;
    let identity = engine::identify(&mut processes, &spec)?;
    if !identity.alternatives.is_empty() {
        if let Some(function) = solution.fallback() {
            let settled = settle(&function, is_strict, progress)?;
            return Ok(Settled { program_crash: identity.crash, ..settled });
        }
        if !identity.answers_vary
            && let Some(advice) = solution.advice_for_a_demonstration()
        {
            match identity.crash {
                Some(crash) => bail!("{advice} Its `main` crashed:\n\n{crash}"),
                None => bail!(advice),
            }
        }
    }
    Ok(Settled { processes, spec, identity, program_crash: None })
}

impl Settled {
    fn test(self) -> Result<Judgement> {
        let Settled { mut processes, spec, identity, program_crash } = self;
        Ok(Judgement {
            findings: engine::judge(&mut processes, &spec, identity)?,
            solution: processes.solution().clone(),
            warning: processes.unset_variable(),
            program_crash,
        })
    }
}
