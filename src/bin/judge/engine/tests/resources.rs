//! Time and memory, as a scripted runner reports them.

use super::*;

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
    (judge(&mut runner, &spec(Shape::Method, &[id])).unwrap(), runner.spent)
}

#[test]
fn a_power_too_many_is_slow_and_a_large_constant_is_not() {
    for (id, full, seconds, power, verdict) in [
        ("viii", 100_000.0, 1.5, 1, Verdict::Right),
        ("viii", 100_000.0, 0.2, 2, Verdict::Slow),
        ("vii", 1000.0, 5.0, 2, Verdict::Right),
        ("vii", 1000.0, 5.0, 3, Verdict::Slow),
        // The limits allow this.
        ("book", 500.0, 0.5, 3, Verdict::Right),
    ] {
        let (findings, _) =
            using(id, |n| (seconds * (n / full).powi(power), 0));
        assert_eq!(findings.verdict(), verdict, "{id} at the power {power}");
    }
}

#[test]
fn a_verdict_takes_about_the_budget_at_most() {
    let (dawdler, spent) = using("book", |_| (1.0, 0));
    assert!(dawdler.failure().unwrap().is_cut_short() && spent <= BUDGET);

    let (heavy, spent) =
        using("vii", |n| (if n < 1000.0 { 0.0 } else { 1.9 }, 0));
    assert_eq!((heavy.verdict(), heavy.passed), (Verdict::Right, heavy.cases));
    assert!(spent <= BUDGET);

    let (heavier, spent) = using("312", |n| (25.0 * (n / 300.0).powi(3), 0));
    assert_eq!(heavier.verdict(), Verdict::Right);
    assert!(heavier.passed < heavier.cases);
    // Its last case was a size larger than the one that its time was told by.
    assert!(spent <= BUDGET + BUDGET / 10, "{spent:?}");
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
