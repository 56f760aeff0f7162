//! Holds the results that are worked in the prose to the right answers.

use super::{arithmetic, phrases};
use crate::source::listing::EXPECTED;
use crate::source::prose::{Form, Statement, numbers};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use stone_game::problems::references::{self, Scores, wide};
use stone_game::problems::{by_id, record::Answer, record::Input};

/// Fails if `statement` is false, or is a result that cannot be checked.
pub fn check(statement: &Statement) -> Result<()> {
    match &statement.form {
        Form::Formula(formula) => arithmetic::check(formula, &statement.row),
        Form::Claim { words, of, .. } => claim(words, of, statement)
            .with_context(|| format!("`{words}` is refused")),
        Form::Refused(why) => bail!("{why}"),
    }
}

fn claim(words: &str, of: &str, statement: &Statement) -> Result<()> {
    let Statement { row, arguments, .. } = statement;
    if let Some(scores @ (alice, bob)) = scores(of, row)? {
        let truth = format!("`{of}` on {row:?} ends Alice {alice}, Bob {bob}");
        return phrases::check(words, &phrases::of_scores(scores), &truth);
    }
    if let Some(("answer" | "example", problem)) = of.split_once(':') {
        return answer(words, problem, arguments);
    }
    let values = values(of, row)?;
    ensure!(phrases::numbers(words)? == values, "`{of}` gives {values:?}");
    Ok(())
}

/// Fails unless `words` give the answer to `problem`: a number, or who wins.
fn answer(words: &str, problem: &str, input: &Input) -> Result<()> {
    let value = references::value(problem, input)?;
    let answer = match by_id(problem) {
        Some(record) => (record.asks_for.express)(input, value),
        None => Answer::Number(value),
    };
    let truth = format!("`{problem}` on `{input}` gives {answer}");
    let Answer::Number(number) = answer else {
        return phrases::check(words, &phrases::of_winner(value), &truth);
    };
    ensure!(phrases::numbers(words)? == [number], truth);
    Ok(())
}

/// Alice's score and Bob's, if `of` names a game.
fn scores(of: &str, row: &[i32]) -> Result<Option<Scores>> {
    let (name, moves) = of.split_once(':').unwrap_or((of, ""));
    Ok(Some(match (name, moves) {
        ("game", _) => {
            let (taken, rest) = play(row, moves)?;
            references::dealt(&taken, references::game(rest))
        }
        ("greedy", "") => references::greedy_game(row),
        ("parity", "") => {
            let (even, odd) = references::classes(row);
            (even.max(odd), even.min(odd))
        }
        ("ring", "") => references::ring(row),
        _ => return Ok(None),
    }))
}

/// The numbers that `of` stands for.
fn values(of: &str, row: &[i32]) -> Result<Vec<i64>> {
    match of.split_once(':').unwrap_or((of, "")) {
        ("taken", moves) => Ok(wide(&play(row, moves)?.0)),
        ("last", moves) => Ok(wide(play(row, moves)?.0.pop().as_slice())),
        ("left", moves) => Ok(wide(play(row, moves)?.1)),
        ("fused", "") => Ok(references::valley(row)),
        ("fused", times) => references::fusions(row)
            .nth(times.parse()?)
            .with_context(|| format!("{row:?} does not fuse {times} times")),
        (file, line) if !line.is_empty() => {
            let text = fs::read_to_string(format!("{EXPECTED}/{file}"))
                .with_context(|| format!("cannot read {EXPECTED}/{file}"))?;
            let line = text.lines().nth(line.parse::<usize>()?.wrapping_sub(1));
            let last = line.and_then(|line| numbers(line).pop());
            Ok(vec![last.context("that line has no number")?])
        }
        _ => of.split(';').map(|part| whole(part, row)).collect(),
    }
}

fn whole(expression: &str, row: &[i32]) -> Result<i64> {
    let value = arithmetic::value(expression, row)?;
    ensure!(value.fract() == 0.0, "`{expression}` gives {value}");
    Ok(value as i64)
}

/// The piles that `moves`, such as `LRR`, take in turn, and those left.
fn play<'a>(mut row: &'a [i32], moves: &str) -> Result<(Vec<i32>, &'a [i32])> {
    let mut taken = Vec::new();
    for end in moves.chars() {
        let split = match end {
            'L' => row.split_first(),
            'R' => row.split_last(),
            _ => None,
        };
        let (&pile, rest) =
            split.with_context(|| format!("cannot play `{moves}`"))?;
        taken.push(pile);
        row = rest;
    }
    Ok((taken, row))
}
