//! Time and memory, as a scripted runner reports them.

use super::*;
use std::cell::Cell;
use stone_game::linear::margin;

/// The findings on a right solution that uses this much at each size, and the
/// time that they took to find.
fn using(id: &str, usage: impl Fn(f64) -> (f64, u32)) -> (Findings, Duration) {
    let problem = by_id(id).unwrap();
    let script = |input: &Input, _: &[Input]| {
        let (seconds, megabytes) = usage(input.size() as f64);
        let time = Duration::from_secs_f64(seconds);
        Reply::Answered(Response {
            usage: Usage { time, megabytes },
            ..response(problem.answer(problem.asks_for, input))
        })
    };
    let (earlier, spent) = Default::default();
    let mut runner =
        Scripted { script: &script, copy: &|_| None, earlier, spent };
    (runner.judge(&spec(Shape::Method, &[id])).unwrap(), runner.spent)
}

#[test]
fn a_power_too_many_gets_a_note_and_a_large_constant_does_not() {
    for (id, full, seconds, power, is_steep) in [
        ("viii", 100_000.0, 1.5, 1, false),
        ("viii", 100_000.0, 0.2, 2, true),
        ("vii", 1000.0, 5.0, 2, false),
        ("vii", 1000.0, 5.0, 3, true),
        ("516", 1000.0, 5.0, 3, true),
        ("375", 200.0, 5.0, 3, false),
        ("375", 200.0, 5.0, 4, true),
    ] {
        let (findings, _) =
            using(id, |n| (seconds * (n / full).powi(power), 0));
        assert_eq!(
            (findings.verdict(), findings.growth.is_some()),
            (Verdict::Right, is_steep),
            "{id} at the power {power}"
        );
    }
}

#[test]
fn one_slow_run_is_not_taken_for_growth() {
    let is_warm = Cell::new(false);
    let (findings, _) = using("viii", |n| {
        let is_warming_up = n == 100_000.0 && !is_warm.replace(true);
        (if is_warming_up { 1.0 } else { n / 1e7 }, 0)
    });
    assert!(findings.growth.is_none());
}

#[test]
fn once_the_budget_is_spent_one_case_of_each_size_is_tried() {
    let (heavy, spent) =
        using("vii", |n| (if n < 1000.0 { 0.0 } else { 1.9 }, 0));
    assert_eq!((heavy.verdict(), heavy.passed), (Verdict::Right, heavy.cases));
    assert!(spent <= BUDGET);

    let (dawdler, spent) = using("book", |_| (0.2, 0));
    assert_eq!(dawdler.verdict(), Verdict::Right);
    assert!(dawdler.time.is_some() && dawdler.passed < dawdler.cases);
    assert!(spent <= BUDGET * 3 / 2, "{spent:?}");

    let (heavier, spent) = using("312", |n| (25.0 * (n / 300.0).powi(3), 0));
    assert_eq!(heavier.verdict(), Verdict::Right);
    assert!(heavier.passed < heavier.cases);
    assert!(spent <= BUDGET * 2, "{spent:?}");
}

#[test]
fn a_dawdler_s_fault_is_found_though_the_budget_is_spent() {
    let dawdling = |answer| {
        let usage = Usage { time: Duration::from_millis(1900), megabytes: 0 };
        Reply::Answered(Response { usage, ..response(answer) })
    };
    let outgrown = |row: &Input, _: &[Input]| {
        let error = i64::from(row.size() > 256);
        dawdling(Answer::Number(margin(row.list()) + error))
    };
    let findings = try_script(&spec(Shape::Function, &["book"]), &outgrown);
    assert_eq!(findings.unwrap().verdict(), Verdict::Wrong);

    let greed = |row: &Input, _: &[Input]| {
        let is_even = row.size().is_multiple_of(2);
        dawdling(Answer::YesNo(is_even || greedy(row.list()) > 0))
    };
    let findings = try_script(&spec(Shape::Method, &["877"]), &greed);
    assert_eq!(findings.unwrap().verdict(), Verdict::Unproven);
}

#[test]
fn memory_is_held_to_the_problem_s_own_limit() {
    let hungry = |n: f64| (0.0, if n > 1000.0 { 800 } else { 1 });
    assert_eq!(
        using("cses", hungry).0.failure().unwrap().fault,
        Fault::OutOfMemory
    );
    let (deque, _) = using("atcoder", hungry);
    assert_eq!((deque.verdict(), deque.megabytes), (Verdict::Right, 800));
}
