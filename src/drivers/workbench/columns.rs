//! The answers that a solution gives to the cases, if it is right or if it
//! makes a known mistake.

use super::{cases, sentences};
use crate::problems::Problem;
use crate::problems::record::{AnswerForm, AnswerKind, Input, Mistake, Solver};
use itertools::{Itertools, chain};

/// Matches any answer.
const ANY: &str = "?";
/// Matches the answer that was given to the case before.
const AGAIN: &str = "=";
/// A mistake must be wrong on this many cases, to be told from a slip.
pub const EVIDENCE: usize = 3;

const LEFT_OVER: Mistake = Mistake {
    story: "You give the same answer to all inputs of one length. That is the \
            mark of a memo that is left over from an earlier call. Make a \
            fresh one for each input, not a global, a static or a default \
            argument.",
    address: "memoization.html#the-code",
};

/// One way to answer the cases.
pub struct Column {
    /// The place of the right column that answers the same question.
    pub reading: usize,
    /// What the answers stand for, if they are right. Otherwise empty.
    pub meaning: &'static str,
    /// The verdict, if they are right. Otherwise the mistake's story.
    pub text: String,
    /// The answers, in order. A mistake's stop after the last easy case.
    pub answers: Vec<String>,
}

/// The strings that describe `columns`. A text that several share stands once.
pub fn lines(columns: &[Column]) -> Vec<String> {
    let texts = columns.iter().map(|it| &it.text).unique().collect_vec();
    let says = texts.iter().enumerate();
    let says = says.map(|(key, text)| format!("say|{key}|{text}"));
    let lines = columns.iter().map(|column| {
        let key = texts.iter().take_while(|it| ***it != column.text).count();
        format!("column|{}|{}|{key}", column.reading, column.meaning)
    });
    chain(says, lines).collect()
}

/// A right column for each thing that an answer may stand for, with the one
/// that the problem asks for first. Then the mistakes.
pub fn of(problem: &Problem, inputs: &[Input]) -> Vec<Column> {
    let easy = cases::easy(problem);
    let end = inputs.iter().rposition(|input| easy.contains(input));
    let short = &inputs[..end.map_or(0, |last| last + 1)];
    let others = problem.numbers.iter().filter(|&&it| it != problem.asks_for);
    let readings = chain([problem.asks_for], others.copied());

    let (mut rights, mut wrongs) = (Vec::new(), Vec::new());
    for (place, reading) in readings.enumerate() {
        let answer = |input| problem.answer(reading, input).to_string();
        let right = inputs.iter().map(answer).collect_vec();
        let replays = problem.mistakes.iter().map(|&(mistake, solver)| {
            (mistake, replay(reading, solver, short, &easy))
        });
        let mut mistakes = replays.collect_vec();
        mistakes.retain(|(_, answers)| is_evident(answers, &right));
        if reading.kind == AnswerKind::Number {
            let versions = left_over(problem, short, &right);
            mistakes.extend(versions.map(|answers| (&LEFT_OVER, answers)));
        }
        wrongs.extend(mistakes.into_iter().map(|(mistake, answers)| Column {
            reading: place,
            meaning: "",
            text: sentences::mistake(mistake),
            answers,
        }));
        rights.push(Column {
            reading: place,
            meaning: reading.meaning,
            text: sentences::success(problem, reading, inputs.len()),
            answers: right,
        });
    }
    chain(rights, unambiguous(wrongs)).collect()
}

/// A mistake's answers. Its solver is trusted only on the easy inputs.
fn replay(
    reading: &AnswerForm,
    solver: Solver,
    inputs: &[Input],
    easy: &[Input],
) -> Vec<String> {
    let answer = |input| match easy.contains(input) {
        true => (reading.express)(input, solver(input)).to_string(),
        false => ANY.into(),
    };
    inputs.iter().map(answer).collect()
}

/// Whether these answers point to their mistake. Constant answers do not,
/// since `return true` gives them as well.
fn is_evident(answers: &[String], right: &[String]) -> bool {
    let known = answers.iter().zip(right).filter(|(it, _)| *it != ANY);
    let wrong = known.clone().filter(|(answer, right)| answer != right);
    wrong.count() >= EVIDENCE && !known.map(|(answer, _)| answer).all_equal()
}

/// The answers of a memo that is never cleared. It is right on the first input
/// that it stores, and then has one answer for each size. It may store the
/// shortest inputs, or begin with the next size.
fn left_over(
    problem: &Problem,
    inputs: &[Input],
    right: &[String],
) -> impl Iterator<Item = Vec<String>> {
    let is_repeat = |at: usize| inputs[at].size() == inputs[at - 1].size();
    let shortest =
        (1..inputs.len()).take_while(|&at| is_repeat(at)).count() + 1;
    let version = move |first_stored: usize| {
        let answer = |at: usize| match at {
            _ if at <= first_stored => right[at].clone(),
            _ if is_repeat(at) => AGAIN.into(),
            _ => ANY.into(),
        };
        let is_sure =
            shortest > 1 && cases::is_telling(problem, &inputs[first_stored]);
        is_sure.then(|| (0..inputs.len()).map(answer).collect())
    };
    [0, shortest].into_iter().filter_map(version)
}

/// The columns whose answers have only one story, each listed once.
fn unambiguous(columns: Vec<Column>) -> Vec<Column> {
    let stories =
        columns.iter().map(|it| (it.answers.clone(), it.text.clone()));
    let stories = stories.into_group_map();
    let columns = columns.into_iter().unique_by(|it| it.answers.clone());
    columns.filter(|it| stories[&it.answers].iter().all_equal()).collect()
}
