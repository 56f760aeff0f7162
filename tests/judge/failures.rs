//! A failure comes with the smallest row that shows it, and the true cause.

use crate::one_row_after;
use crate::support::judge;

#[test]
fn a_long_failing_row_is_shrunk() {
    let bug = "if n > 2 && piles.iter().any(|&p| p % 100 == 77) { return 0; }";
    let verdict = judge("a.rs", &one_row_after(bug)).is(1, &["77", "Wrong"]);
    let headline = verdict.text.lines().nth(4).unwrap();
    assert_eq!(headline.matches(", ").count(), 2, "{headline}");
    judge("a.rs", &one_row_after("if n > 256 { return 1 << 20; }"))
        .is(1, &["Wrong on the 257 piles", "No short row"]);
}

#[test]
fn a_crash_gives_the_row_and_the_readers_own_line() {
    let text = "fn margin(piles: &Vec<i64>) -> i64 {\n    piles[1]\n}";
    let verdict = judge("mine.rs", text).is(1, &[]).text;
    assert!(verdict.ends_with(
        "Crashed on [1].\n\n    thread 'main' panicked at mine.rs:2:10:\n    \
         index out of bounds: the len is 1 but the index is 1\n"
    ));
}

#[test]
fn state_that_leaks_is_not_blamed_on_one_row() {
    let leak =
        "static FIRST: std::sync::OnceLock<i32> = std::sync::OnceLock::new();
        if n == 1 { return *FIRST.get_or_init(|| piles[0]) as i64; }";
    judge("a.rs", &one_row_after(leak))
        .is(1, &["[2] is right alone, but not after [1]", "left over"]);
    let slow_leak = "use std::sync::atomic::*;
        static CALLS: AtomicU32 = AtomicU32::new(0);
        assert!(CALLS.fetch_add(1, Ordering::SeqCst) < 99);";
    judge("a.rs", &one_row_after(slow_leak))
        .is(1, &["Crashed after earlier calls", "left over"]);
}

#[test]
fn one_stall_is_forgiven_and_one_slip_is_called_unsteady() {
    let once = |what| {
        one_row_after(&format!(
            "if n == 5 && std::fs::create_dir(\"done\").is_ok() {{ {what} }}"
        ))
    };
    judge("a.rs", &once("loop { std::thread::park() }"))
        .is(0, &["Right on all"]);
    judge("a.rs", &once("return 99;")).is(1, &["right when asked again"]);
}

#[test]
fn endless_output_is_stopped() {
    let flood = r#"while piles == [2] { print!("1"); eprint!("{:999}", 1); }"#;
    judge("a.rs", &one_row_after(flood)).is(1, &["No answer on [2] within 2"]);
}

#[test]
fn a_margin_that_is_no_number_is_told_so() {
    judge("a.rs", "fn margin(_: &[i32]) -> bool { true }")
        .is(1, &["Wrong on [1]", "must be a whole number"]);
}

#[test]
fn an_infinity_that_is_too_small_is_found_from_the_winner_alone() {
    let text = |bounds| {
        format!(
            r#"fn stone_game_iii(p: Vec<i32>) -> &'static str {{
                let (mut total, mut next) = (0, [0; 3]);
                for pile in p.iter().rev() {{
                    total += pile;
                    let score = total - next.iter().min().unwrap();
                    next = [score.clamp({bounds}), next[0], next[1]];
                }}
                ["Bob", "Tie", "Alice"][(1 + (2 * next[0] - total).signum()) as usize]
            }}"#
        )
    };
    judge("a.rs", &text("-99_000_000, 99_000_000")).is(0, &["Right on all"]);
    judge("a.rs", &text("-10_000_000, 99_000_000")).is(1, &["Wrong on the"]);
    judge("a.rs", &text("-99_000_000, 10_000_000")).is(1, &["Wrong on the"]);
}
