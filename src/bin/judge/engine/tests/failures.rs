//! A failure comes with a small input, its true trigger, and a sure cause.

use super::*;
use std::cell::Cell;
use stone_game::linear::margin;
use stone_game::problems::PROBLEMS;
use stone_game::problems::record::mistake::{NO_MEMO, OVERFLOW, ZERO_MARKER};

fn book() -> Spec {
    spec(Shape::Function, &["book"])
}

/// The findings on a solution that is right, except where it does this.
fn except(slip: impl Fn(&[i32], &[Input]) -> Option<Reply>) -> Findings {
    let script = |input: &Input, earlier: &[Input]| {
        slip(input.list(), earlier).unwrap_or(number(margin(input.list())))
    };
    try_script(&book(), &script).unwrap()
}

fn late(was_idle: bool) -> Reply {
    let slowness = if was_idle { Slowness::Waiting } else { Slowness::Working };
    Reply::Late(slowness(Duration::from_secs(2)))
}

#[test]
fn each_problem_s_own_solver_is_right() {
    for problem in PROBLEMS.iter().filter(|problem| problem.luck.is_none()) {
        let script = |input: &Input, _: &[Input]| {
            reply(problem.answer(problem.asks_for, input))
        };
        let spec = spec(Shape::Program, &[problem.id]);
        let findings = try_script(&spec, &script).unwrap();
        assert_eq!(findings.verdict(), Verdict::Right, "{}", problem.id);
        assert!(findings.time.is_some(), "{}", problem.id);
    }
}

#[test]
fn each_known_mistake_is_caught_and_named() {
    // The other records of this game have the same mistakes.
    let repeats = ["877", "486", "atcoder", "cses"];
    for problem in PROBLEMS.iter().filter(|it| !repeats.contains(&it.id)) {
        for (mistake, value) in problem.mistakes {
            let script = |input: &Input, _: &[Input]| {
                // A mistake may be played out only where that is quick.
                let is_long = input.0[0].items().len() > 12;
                let value = if is_long { problem.solve } else { *value };
                reply((problem.asks_for.express)(input, value(input)))
            };
            let findings =
                try_script(&spec(Shape::Method, &[problem.id]), &script);
            let named = findings.unwrap().failure().and_then(|it| it.mistake);
            assert_eq!(named, Some(*mistake), "{}", problem.id);
        }
    }
}

#[test]
fn a_long_failing_row_is_shrunk_and_what_was_printed_is_kept() {
    let has_77 = |row: &[i32]| row.iter().any(|pile| pile % 100 == 77);
    let findings =
        except(|row, _| (row.len() > 2 && has_77(row)).then(|| number(0)));
    assert_eq!((findings.row().len(), has_77(findings.row())), (3, true));
    let printed = &findings.failure().unwrap().printed.output;
    assert_eq!(*printed, format!("saw {:?}", findings.row()));
    assert_eq!(findings.named(), None);

    let findings = except(|row, _| (row.len() > 256).then(|| number(1 << 20)));
    assert_eq!(findings.row().len(), 257);
}

#[test]
fn a_fault_that_no_fixed_case_shows_is_found_among_the_drawn_ones() {
    let is_outweighed = |row: &[i32]| {
        row.len() > 100 && row[0] > 100 && row[1..].iter().all(|&pile| pile < 9)
    };
    let findings = except(|row, _| is_outweighed(row).then(|| number(0)));
    assert_eq!(
        (findings.verdict(), findings.row().len()),
        (Verdict::Wrong, 101)
    );
}

#[test]
fn a_crash_is_shrunk_as_a_crash() {
    let findings = except(|row, _| match row.iter().max() {
        Some(100..) if row.len() > 2 => Some(Reply::Crashed("boom".into())),
        Some(100..) if row.len() == 1 && row[0] % 100 == 0 => Some(number(-1)),
        _ => None,
    });
    assert_eq!((findings.verdict(), findings.row().len()), (Verdict::Crash, 3));
}

#[test]
fn state_that_leaks_is_not_blamed_on_one_row() {
    let trigger =
        |findings: Findings| findings.failure().unwrap().trigger.clone();
    let first_answer =
        except(|_, earlier| Some(number(margin(earlier.first()?.list()))));
    assert_eq!(first_answer.row(), [2]);
    assert_eq!(trigger(first_answer), Trigger::After(vec![1].into()));

    let worn_out =
        except(|_, earlier| (earlier.len() > 99).then(|| number(-99)));
    assert_eq!(trigger(worn_out), Trigger::AfterMany);

    let has_slipped = Cell::new(false);
    let once = except(|row, _| {
        (row.len() == 5 && !has_slipped.replace(true)).then(|| number(99))
    });
    assert_eq!(trigger(once), Trigger::Chance);
}

#[test]
fn slowness_is_named_by_where_it_starts() {
    let exponential = except(|row, _| (row.len() > 25).then(|| late(false)));
    assert_eq!(exponential.verdict(), Verdict::Slow);
    assert_eq!(exponential.failure().unwrap().reached, 25);
    assert_eq!(exponential.named(), Some(NO_MEMO.address));

    assert_eq!(
        except(|row, _| (row.len() > 300).then(|| late(false))).named(),
        None
    );
    assert_eq!(
        except(|row, _| (row.len() > 25).then(|| late(true))).named(),
        None
    );

    let zeros = except(|row, _| row.starts_with(&[0; 41]).then(|| late(false)));
    assert_eq!(zeros.verdict(), Verdict::Right);
    let (kind, failure) = &zeros.beyond[0];
    assert_eq!(
        (*kind, failure.as_ref().unwrap().mistake),
        ("zeros", Some(&ZERO_MARKER))
    );
}

#[test]
fn overflow_is_wrong_only_where_the_judge_can_cause_it() {
    let narrow = |row: &[i32]| i64::from(margin(row) as i32);
    assert_eq!(try_numbers(&book(), narrow).verdict(), Verdict::Right);
    let deque = spec(Shape::Function, &["atcoder"]);
    assert_eq!(try_numbers(&deque, narrow).named(), Some(OVERFLOW.address));
    let capped = try_numbers(&deque, |row| margin(row).min(2_000_000_000));
    assert_eq!((capped.verdict(), capped.named()), (Verdict::Wrong, None));
}

#[test]
fn a_winner_that_hardly_varies_names_no_mistake() {
    let wins = |wins: fn(&[i32]) -> bool| {
        let script = |input: &Input, _: &[Input]| {
            reply(Answer::YesNo(wins(input.list())))
        };
        try_script(&spec(Shape::Method, &["486"]), &script).unwrap()
    };
    let always = wins(|_| true);
    assert_eq!((always.verdict(), always.named()), (Verdict::Wrong, None));
    let greed = wins(|row| greedy(row) >= 0);
    assert_eq!(greed.named(), Some("game.html#the-obvious-strategy"));
}

#[test]
fn a_small_slip_is_found_from_the_winner_alone() {
    let winner = |least: i64, most: i64| {
        let script = |input: &Input, _: &[Input]| {
            let mut next = [0; 3];
            for start in (0..input.size()).rev() {
                let rest = &input.list()[start..];
                let leads = (1..=rest.len().min(3))
                    .map(|k| total(&rest[..k]) - next[k - 1]);
                next =
                    [leads.max().unwrap().clamp(least, most), next[0], next[1]];
            }
            let name = ["Bob", "Tie", "Alice"][(next[0].signum() + 1) as usize];
            reply(Answer::Word(name.into()))
        };
        try_script(&spec(Shape::Method, &["iii"]), &script).unwrap().verdict()
    };
    assert_eq!(winner(-99_000_000, 99_000_000), Verdict::Right);
    assert_eq!(winner(-10_000_000, 99_000_000), Verdict::Wrong);
    assert_eq!(winner(-99_000_000, 10_000_000), Verdict::Wrong);
}
