//! Works out from a few answers what a solution's answers stand for.

use crate::games::{Game, answer::Reading, play::Rules};
use crate::languages::Solution;
use crate::running::{Reply, Runner};
use anyhow::Result;
use std::cmp::Reverse;

/// Rows that every judge may set, on which the margin is far from the score.
const PROBES: [&[i32]; 3] = [
    &[105, 103, 104, 105],
    &[203, 207, 202, 203],
    &[304, 301, 309, 302, 306, 301],
];

/// The game, and the reading that best fits the solution's answers.
pub fn work_out(runner: &mut Runner) -> Result<(Game, Reading)> {
    let solution = runner.solution;
    let rules = solution.game.map_or(Rules::EitherEnd, Game::rules);
    let mut answers = Vec::new();
    for row in PROBES {
        // Alone, so that nothing left over from one call can spoil the next.
        runner.restart();
        match runner.ask(row)? {
            Reply::Said(said) => answers.push((row, said)),
            Reply::Crashed(_) => {}
            Reply::Late => break,
        }
    }
    let misfit = |reading: &Reading| {
        let (mut parsed, mut agreed, mut distance) = (0, 0, 0_u128);
        for (row, said) in &answers {
            let right = reading.express(row, rules.margin(row));
            let Some(said) = reading.parse(said) else { continue };
            parsed += 1;
            agreed += usize::from(said == right);
            // A `margin` is a score only by hitting it, not by coming near.
            if let (Ok(said), Ok(right)) = (said.parse(), right.parse())
                && !solution.is_plain()
            {
                distance = distance.saturating_add(i128::abs_diff(said, right));
            }
        }
        // One hit may be chance.
        (Reverse(parsed), Reverse(agreed.max(1)), distance)
    };
    let reading = candidates(solution).into_iter().min_by_key(misfit);
    let reading = reading.unwrap_or(Reading::Margin);
    let guess =
        if reading == Reading::Score { Game::Cses } else { Game::Atcoder };
    Ok((solution.game.unwrap_or(guess), reading))
}

/// The readings that are allowed, with the likeliest first.
fn candidates(solution: &Solution) -> Vec<Reading> {
    let numbers = vec![Reading::Margin, Reading::Score];
    let Some(game) = solution.game else { return numbers };
    let asked = game.asks_for();
    let is_program = solution.function.is_none();
    let for_its_judge =
        !solution.is_plain() && game.takes_a_program() == is_program;
    match asked {
        // In Stone Game VII the scores do not add up to the row's total.
        _ if game == Game::Vii => vec![asked],
        Reading::Score if for_its_judge => vec![asked],
        Reading::Margin if for_its_judge && is_program => vec![asked],
        Reading::Margin | Reading::Score => numbers,
        _ if solution.is_plain() => [numbers, vec![asked]].concat(),
        _ => [vec![asked], numbers].concat(),
    }
}
