//! Works out from a few answers which problem a solution is for, and what its
//! answers stand for. Its source only lists the candidates.

use super::{Allowance, Reply, Runner, Shape, Spec, Target};
use anyhow::{Result, bail};
use itertools::{Itertools, chain};
use std::cmp::Reverse;
use stone_game::problems::Problem;
use stone_game::problems::record::cases::{Effort, probes, sample};
use stone_game::problems::record::{Answer, AnswerForm, AnswerKind, Input};

/// A probe, and the answer that it got.
type Probed = (Input, Answer);
type Answers = [Probed];

/// What a solution is taken for.
pub struct Identity {
    /// The likeliest target.
    pub target: Target,
    /// If its answers are not plainly that target's, then the others that it
    /// may have been meant for.
    pub alternatives: Vec<Target>,
    /// Whether it gave different answers to different probes.
    pub answers_vary: bool,
    /// The error text of its first crash on a probe.
    pub crash: Option<String>,
}

/// Settles what the solution that `runner` runs is to be held to.
pub fn identify(runner: &mut dyn Runner, spec: &Spec) -> Result<Identity> {
    let likely = candidates(spec, &spec.problems);
    let unlikely = candidates(spec, &spec.unlikely_problems);
    let (answers, crash) = match likely.len() + unlikely.len() {
        1 => Default::default(),
        _ => probe(runner)?,
    };
    let (target, alternatives) = rank(spec, likely, &unlikely, &answers);
    refuse_another_game(runner, spec, target)?;
    let answers_vary = !answers.iter().map(|(_, it)| it).all_equal();
    Ok(Identity { target, alternatives, answers_vary, crash })
}

/// Fails if `--game` has set a method a different game from the one that it is
/// named for, and it does not play the game that was set.
fn refuse_another_game(
    runner: &mut dyn Runner,
    spec: &Spec,
    target: Target,
) -> Result<()> {
    let Some((method, own)) = &spec.named_for else { return Ok(()) };
    let (set, own_limits) = (target.problem, (own.limits)());
    for input in sample(&(set.limits)(), Effort::CALLS) {
        let tells_them_apart = own_limits.admit(&input)
            && (own.solve)(&input) != (set.solve)(&input);
        if !tells_them_apart {
            continue;
        }
        // Any other failure is for the search to find, and to explain.
        let Reply::Answered(response) = runner.ask(&input, Allowance::Short)?
        else {
            break;
        };
        if spec.read(target, &response.answer) != target.answer(&input) {
            bail!(
                "`{method}` solves {}, not {}. Judge it without `--game`, or \
                 else rename it.",
                own.title,
                set.title
            );
        }
    }
    Ok(())
}

/// The target that best fits the `answers`, and its alternatives.
fn rank(
    spec: &Spec,
    mut likely: Vec<Target>,
    unlikely: &[Target],
    answers: &Answers,
) -> (Target, Vec<Target>) {
    let is_exact =
        |target: &&Target| hits(spec, **target, answers) == probes().len();
    if let Some(target) = chain(&likely, unlikely).find(is_exact) {
        return (*target, Vec::new());
    }

    likely.sort_by_cached_key(|&target| {
        (
            Reverse(well_typed(spec, target, answers)),
            Reverse(is_a_known_mistake(target, answers)),
            // One hit may be chance.
            Reverse(hits(spec, target, answers).max(1)),
            // A function is a margin unless it shows otherwise.
            (spec.shape != Shape::Function).then(|| distance(target, answers)),
        )
    });
    let target = likely.remove(0);
    likely.retain(|other| other.form.kind == target.form.kind);
    (target, likely)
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

/// The answers to the probes, and the error text of the first crash.
fn probe(runner: &mut dyn Runner) -> Result<(Vec<Probed>, Option<String>)> {
    let (mut answers, mut crash) = (Vec::new(), None);
    for input in probes() {
        // Alone, so that nothing left over from one call can spoil the next.
        runner.restart();
        match runner.ask(&input, Allowance::Short)? {
            Reply::Answered(response) => answers.push((input, response.answer)),
            Reply::Crashed(errors) => crash = crash.or(Some(errors)),
            Reply::Late(_) | Reply::OutOfMemory => break,
        }
    }
    Ok((answers, crash))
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
