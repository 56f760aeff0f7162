//! For each printed function: how to call it, and how to judge its answers.

use crate::source::cases::Solver;
use crate::verify::references::{self as right, game, lead};
use anyhow::{Result, ensure};
use std::sync::LazyLock;

/// This file, for the message that asks for a new trial.
pub const FILE: &str = file!();

/// The call of a whole program, which reads a count and the piles.
pub const MAIN: &str = "main()";

/// Given a row and the numbers that came of it, fails if they are wrong.
type Judge = fn(&[i32], &[i64]) -> Result<()>;

/// The test of the functions in one file that one call names.
pub struct Trial {
    pub file: String,
    /// Rust that makes numbers of `piles: &[i32]`, or `MAIN`.
    pub call: &'static str,
    /// The most piles that it is given: at least what its judge allows.
    pub longest: usize,
    pub judge: Judge,
}

static TRIALS: LazyLock<Vec<Trial>> = LazyLock::new(|| {
    let mut trials = Vec::new();
    let mut add = |file: &str, call, longest, judge: Judge| {
        trials.push(Trial { file: format!("{file}.rs"), call, longest, judge });
    };
    const MARGIN: &str = "margin(piles)";
    for facts in Solver::MARGINS.map(Solver::facts) {
        add(
            &format!("src/{}", facts.name),
            MARGIN,
            facts.reach.min(5000),
            margin,
        );
    }
    add("src/greedy", "moves(piles)", 500, greedy_game);
    add("src/table", "moves(piles)", 500, perfect_game);
    add("src/linear", "moves(piles)", 1000, perfect_game);
    add("src/parity/plan", PARITY, 500, parity);
    add("src/practice", CHECKER, 0, |_, got| are(got, &[1, 0]));
    add("src/relatives/stone_game_vii", MARGIN, 1000, vii);
    add("src/relatives/stone_game_iii", MARGIN, 50_000, |p, got| {
        is(got, lead(right::iii(p)))
    });
    add("src/relatives/stone_game_ii", MARGIN, 100, |p, got| {
        is(got, lead(right::ii(p)))
    });
    add("src/merging", "cost(piles)", 400, |p, got| is(got, right::merging(p)));
    add("examples/one_row_columns", MARGIN, 500, margin);
    add("examples/other_forms", FORMS, 20, forms);
    add("examples/relatives_ring", "ring(piles)", 100, |p, got| {
        is(got, lead(right::ring(p)))
    });
    add("examples/relatives_disguise", "margin_vii(piles)", 1000, vii);

    const WIDE: &str =
        "mover(&piles.iter().map(|&p| p.into()).collect::<Vec<_>>())";
    add("examples/practice_cure_1", "alice(piles)", 20, score);
    add("examples/practice_cure_2", WIDE, 20, score);
    add("examples/practice_cure_4", MARGIN, 500, margin);
    add("examples/practice_cure_5", "lead(piles, true)", 20, margin);

    const WINS: &str = "u8::from(Solution::stone_game(piles.to_vec()))";
    const WINS_OR_TIES: &str =
        "u8::from(Solution::predict_the_winner(piles.to_vec()))";
    add("examples/parity_true", WINS, 500, |p, got| {
        if is_877(p) { wins(p, got) } else { Ok(()) }
    });
    add("examples/practice_877", WINS, 500, wins);
    add("examples/practice_486", WINS_OR_TIES, 20, |p, got| {
        is(got, (lead(game(p)) >= 0).into())
    });
    add("examples/practice_deque", MAIN, 3000, margin);
    add("examples/practice_removal_game", MAIN, 5000, score);
    trials
});

/// The lead, then the end chosen from each interval around the middle.
const PARITY: &str = "{
    let (lead, n) = (even_minus_odd(piles), piles.len());
    (lead, (0..n / 2).map(|l| choose(lead, l, n - 1 - l)).collect::<Vec<_>>())
}";

/// Both scores, then the first again in each other form. They need a pile.
const FORMS: &str = "piles.len().checked_sub(1).map(|r| {
    let p: &[i64] = &piles.iter().map(|&pile| pile.into()).collect::<Vec<_>>();
    (both(p, 0, r), alice(p, 0, r, true), two_moves(p, 0, r), total_minus(p, 0, r))
})";

/// Whether the checker passes a right solver, and one that is wrong on a tie.
const CHECKER: &str = "{
    use checker::{Verdict, check};
    fn right(p: &[i32]) -> i64 {
        let mut f = vec![0; p.len() + 1];
        for n in 0..p.len() {
            for l in 0..p.len() - n {
                f[l] = (p[l] as i64 - f[l + 1]).max(p[l + n] as i64 - f[l]);
            }
        }
        f[0]
    }
    [check(right), check(|p| right(p) + i64::from(right(p) == 0))]
        .map(|verdict| u8::from(matches!(verdict, Verdict::Agreed(_))))
}";

/// The trial of the function `name` in `file`.
pub fn of(file: &str, name: &str) -> Option<&'static Trial> {
    TRIALS.iter().find(|trial| {
        trial.file == file && trial.call.contains(&format!("{name}("))
    })
}

fn is(got: &[i64], right: i64) -> Result<()> {
    are(got, &[right])
}

fn are(got: &[i64], right: &[i64]) -> Result<()> {
    ensure!(got == right, "it gives {got:?}, not {right:?}");
    Ok(())
}

fn is_877(piles: &[i32]) -> bool {
    piles.len().is_multiple_of(2) && right::total(piles) % 2 != 0
}

fn margin(piles: &[i32], got: &[i64]) -> Result<()> {
    is(got, lead(game(piles)))
}

fn score(piles: &[i32], got: &[i64]) -> Result<()> {
    is(got, game(piles).0)
}

fn wins(piles: &[i32], got: &[i64]) -> Result<()> {
    is(got, (lead(game(piles)) > 0).into())
}

fn vii(piles: &[i32], got: &[i64]) -> Result<()> {
    is(got, lead(right::vii(piles)))
}

fn forms(piles: &[i32], got: &[i64]) -> Result<()> {
    let (alice, bob) = game(piles);
    let right = [alice, bob, alice, alice, alice];
    are(got, if piles.is_empty() { &[] } else { &right })
}

fn greedy_game(piles: &[i32], got: &[i64]) -> Result<()> {
    are(
        got,
        &right::greedy(piles).iter().map(|&i| i as i64).collect::<Vec<_>>(),
    )
}

/// Every move takes an end, and keeps all that the mover could have had.
fn perfect_game(piles: &[i32], moves: &[i64]) -> Result<()> {
    ensure!(moves.len() == piles.len(), "it makes {} moves", moves.len());
    let scores: Vec<_> = right::intervals(piles).collect();
    let mut l = 0;
    for (&index, length) in moves.iter().zip((1..=piles.len()).rev()) {
        let (index, due) = (usize::try_from(index)?, scores[length][l].0);
        ensure!(
            index == l || index == l + length - 1,
            "pile {index} is no end"
        );
        l += usize::from(index == l);
        let got = i64::from(piles[index]) + scores[length - 1][l].1;
        ensure!(got == due, "taking pile {index} is not a best move");
    }
    Ok(())
}

fn parity(piles: &[i32], got: &[i64]) -> Result<()> {
    if !is_877(piles) {
        return Ok(());
    }
    let ((even, odd), n) = (right::classes(piles), piles.len() as i64);
    let richer =
        |l: i64| if (l % 2 == 0) == (even > odd) { l } else { n - 1 - l };
    let right = [even - odd].into_iter().chain((0..n / 2).map(richer));
    are(got, &right.collect::<Vec<i64>>())
}

#[test]
fn every_trial_is_of_a_file_that_exists() {
    for Trial { file, .. } in TRIALS.iter() {
        assert!(std::path::Path::new(file).is_file(), "{file}");
    }
}
