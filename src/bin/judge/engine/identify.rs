//! Works out from a few answers which problem a solution is for, and what its
//! answers stand for.

use super::{Allowance, Reply, Runner, Shape, Spec, Target};
use anyhow::Result;
use itertools::{Itertools, chain};
use std::cmp::Reverse;
use stone_game::problems::Problem;
use stone_game::problems::record::cases::probes;
use stone_game::problems::record::{Answer, AnswerForm, AnswerKind, Input};

type Answers = [(Input, Answer)];

/// The likeliest target. If the solution's answers are not plainly those of
/// one target, then also the alternatives that it may have been meant for.
pub fn targets(
    runner: &mut dyn Runner,
    spec: &Spec,
) -> Result<(Target, Vec<Target>)> {
    let mut likely = candidates(spec, &spec.problems);
    let unlikely = candidates(spec, &spec.unlikely_problems);
    if likely.len() + unlikely.len() == 1 {
        return Ok((likely[0], Vec::new()));
    }

    let answers = probe(runner)?;
    let is_exact =
        |target: &&Target| hits(spec, **target, &answers) == probes().len();
    if let Some(target) = chain(&likely, &unlikely).find(is_exact) {
        return Ok((*target, Vec::new()));
    }

    likely.sort_by_cached_key(|&target| {
        (
            Reverse(well_typed(spec, target, &answers)),
            Reverse(is_a_known_mistake(target, &answers)),
            // One hit may be chance.
            Reverse(hits(spec, target, &answers).max(1)),
            // A function is a margin unless it shows otherwise.
            (spec.shape != Shape::Function).then(|| distance(target, &answers)),
        )
    });
    let target = likely.remove(0);
    likely.retain(|other| other.form.kind == target.form.kind);
    Ok((target, likely))
}

/// Each of `problems`, with each form that its answers may have.
fn candidates(spec: &Spec, problems: &[&'static Problem]) -> Vec<Target> {
    let targets = problems.iter().flat_map(|&problem| {
        let forms = forms(spec, problem).into_iter();
        forms.map(move |form| Target { problem, form })
    });
    targets.collect()
}

/// The forms that are allowed, the likeliest first.
fn forms(spec: &Spec, problem: &Problem) -> Vec<&'static AnswerForm> {
    let is_ready_to_submit = match spec.shape {
        Shape::Method => true,
        Shape::Function => false,
        Shape::Program => problem.program_seconds.is_some(),
    };
    let asks_for_a_number = problem.asks_for.kind == AnswerKind::Number;
    let (asked, numbers) =
        ([problem.asks_for], problem.numbers.iter().copied());
    if spec.is_strict
        || spec.returns_boolean
        || is_ready_to_submit && asks_for_a_number
    {
        return asked.into();
    }
    let forms = match spec.shape {
        Shape::Function => chain(numbers, asked).collect_vec(),
        Shape::Method | Shape::Program => chain(asked, numbers).collect(),
    };
    forms.into_iter().unique_by(|form| form.meaning).collect()
}

fn probe(runner: &mut dyn Runner) -> Result<Vec<(Input, Answer)>> {
    let mut answers = Vec::new();
    for input in probes() {
        // Alone, so that nothing left over from one call can spoil the next.
        runner.restart();
        match runner.ask(&input, Allowance::Short)? {
            Reply::Answered(response) => answers.push((input, response.answer)),
            Reply::Crashed(_) => {}
            Reply::Late(_) | Reply::OutOfMemory => break,
        }
    }
    Ok(answers)
}

/// How many of the answers are right for `target`.
fn hits(spec: &Spec, target: Target, answers: &Answers) -> usize {
    let is_right = |(input, given): &&(Input, Answer)| {
        spec.read(target, given) == target.answer(input)
    };
    answers.iter().filter(is_right).count()
}

/// How many of the answers have the type that `target` wants.
fn well_typed(spec: &Spec, target: Target, answers: &Answers) -> usize {
    let kinds = answers.iter().map(|(_, it)| spec.read(target, it).kind());
    kinds.filter(|&kind| kind == Some(target.form.kind)).count()
}

fn is_a_known_mistake(target: Target, answers: &Answers) -> bool {
    let mut mistakes = target.problem.mistakes.iter();
    !answers.is_empty()
        && mistakes.any(|(_, value)| {
            answers.iter().all(|(input, given)| {
                *given == (target.form.express)(input, value(input))
            })
        })
}

/// How far the numbers among the answers are from being right for `target`.
fn distance(target: Target, answers: &Answers) -> u128 {
    let apart = |(input, given): &(Input, Answer)| match (
        given,
        target.answer(input),
    ) {
        (Answer::Number(given), Answer::Number(right)) => {
            u128::from(given.abs_diff(right))
        }
        _ => 0,
    };
    answers.iter().map(apart).sum()
}
