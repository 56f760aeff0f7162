//! Holds each printed function, as printed, against an independent reference.
//!
//! `specs` gives each a call and a problem. All the calls are compiled into one
//! program, which is run on the problems' cases.

mod calls;
mod expect;
mod find;
mod specs;

use super::each;
use crate::source::listing::{Listing, program};
use crate::tools::{Executable, Program, Stamp, Tools};
use anyhow::{Context, Result, bail};
use expect::TestCase;
use find::PrintedFunction;
use itertools::Itertools;
use specs::Spec;
use std::{collections::HashMap, env};
use stone_game::problems::record::{Input, Problem, cases::Effort};
use stone_game::problems::{by_id, references};

const FLAGS: &[&str] =
    &["--edition=2024", "-Copt-level=1", "-Coverflow-checks"];

/// Fails if a function that the `listings` print is wrong on some input.
pub fn check(listings: &[Listing], tools: &Tools) -> Result<()> {
    let functions = find::all(listings)?;
    if functions.is_empty() {
        return Ok(());
    }
    let calls = functions.iter().map(|function| {
        program(function.listing.code).map(|code| (code, function.spec.call))
    });
    let source = calls::harness(&calls.collect::<Result<Vec<_>>>()?);
    // The specs, the cases and the references are part of this program.
    let key = (Stamp::of(&env::current_exe()?)?, &source);
    tools.cache.reuse(key, || {
        let program =
            Program { source: &source, is_printed: false, builds: &[FLAGS] };
        let harness = tools.compile(&program).with_context(|| {
            format!("a call in {} does not fit its function", specs::FILE)
        })?;
        // The edge cases go first. A record may call its solver to make its
        // own, and no time limit would stop that if it never ended.
        test_all(&functions, &harness, |it| references::edge_cases(it, 5))?;
        test_all(&functions, &harness, |problem| {
            problem.cases_within(&(problem.limits)(), Effort::CALLS)
        })
    })
}

/// Tests each function on the `inputs` of its problem, which are solved once.
fn test_all(
    functions: &[PrintedFunction],
    harness: &Executable,
    inputs: fn(&Problem) -> Vec<Input>,
) -> Result<()> {
    let ids = functions.iter().map(|f| f.spec.problem).unique().collect_vec();
    let cases = each(&ids, |_| specs::FILE, |id| solved(id, inputs))?;
    let cases: HashMap<_, _> = ids.into_iter().zip(cases).collect();
    let test_one = |(index, function): &(usize, &PrintedFunction)| {
        let PrintedFunction { name, spec, .. } = function;
        test(harness, *index, spec, &cases[spec.problem])
            .with_context(|| format!("`{name}` in {} is broken", spec.file))
    };
    let numbered = functions.iter().enumerate().collect_vec();
    each(&numbered, |(_, f)| &f.listing.place, test_one).map(drop)
}

fn solved(
    id: &str,
    inputs: fn(&Problem) -> Vec<Input>,
) -> Result<Vec<TestCase>> {
    let problem =
        by_id(id).with_context(|| format!("there is no problem `{id}`"))?;
    let solve = |input| {
        let value = references::value(id, &input)?;
        Ok(TestCase { problem, input, value })
    };
    inputs(problem).into_iter().map(solve).collect()
}

/// Fails on the first case on which the harness's call at `index` is wrong.
fn test(
    harness: &Executable,
    index: usize,
    spec: &Spec,
    cases: &[TestCase],
) -> Result<()> {
    let typed = cases.iter().map(|case| calls::typed(&case.input)).join("");
    let run = harness.run(&format!("{index}\n{typed}"))?;
    let mut answers = run.printed.lines();
    for case in cases {
        let Some(answer) = answers.next() else {
            run.outcome().with_context(|| on(&case.input))?;
            bail!("{}: it gave no answer", on(&case.input));
        };
        (spec.expect)(case, answer).with_context(|| on(&case.input))?;
    }
    run.outcome()
}

fn on(input: &Input) -> String {
    match input.list() {
        row if row.len() > 12 => {
            let (n, start) = (row.len(), &row[..6]);
            format!("on a row of {n} piles that begins {start:?}")
        }
        _ => format!("on {input}"),
    }
}
