//! Known mistakes are named, and others are not.

use crate::support::{judge, judge_as};
use crate::{one_row, one_row_after};

const RECURSION: &str = "
    fn margin(p: &[i32]) -> i64 {
        let n = p.len();
        let left = || p[0] as i64 - margin(&p[1..]);
        let right = || p[n - 1] as i64 - margin(&p[..n - 1]);
        if n == 0 { 0 } else { CHOICE }
    }";

#[test]
fn greed_gets_a_small_row_a_perfect_game_and_its_section() {
    let greedy = RECURSION
        .replace("CHOICE", "if p[0] >= p[n - 1] { left() } else { right() }");
    assert_eq!(
        judge("greedy.rs", &greedy)
            .is(1, &[])
            .text
            .split_once("\n\n")
            .unwrap()
            .1,
        "Wrong on [1, 1, 3, 2].\n\n\
         Your answer:   -1\n\
         Right answer:  1\n\
         Perfect game:  Alice takes the left 1, Bob the left 1.\n\
         \x20              Alice takes the left 3, Bob 2.\n\
         \x20              It ends 4 to 3.\n\n\
         Your answers are those of greedy play, which takes the larger end.\n\
         See \"The obvious strategy\", in the chapter The game:\n\
         game.html#the-obvious-strategy\n"
    );
}

#[test]
fn a_helpful_bob_and_the_parity_sum_are_named() {
    judge("a.rs", include_str!("../../examples/practice_bug_1.rs"))
        .is(1, &["Wrong on [1, 2, 1].", "#bug-1-two-moves-at-a-time"]);
    judge_as("877", "a.rs", include_str!("../../examples/practice_bug_3.rs"))
        .is(1, &["even count, odd total", "#what-it-does-not-say"]);
}

#[test]
fn an_unknown_mistake_is_given_no_name() {
    judge("a.rs", include_str!("../../examples/practice_bug_2.rs"))
        .is(1, &["taken as the margin", "Wrong on [1, 1]."])
        .never_says("chapter");
    let capped = one_row(&[("f[l]);", "f[l]).min(2_000_000_000);")]);
    judge_as("atcoder", "a.rs", &capped)
        .is(1, &["Your answer: 2000000000"])
        .never_says("chapter");
}

#[test]
fn overflow_is_wrong_only_where_the_judge_can_cause_it() {
    let narrow = include_str!("../../examples/practice_bug_4.rs");
    judge("a.rs", narrow)
        .is(0, &["huge piles: gives", "#bug-4-a-tidier-array"]);
    let wrapping = one_row(&[("i64", "i32")]);
    judge_as("atcoder", "a.rs", &wrapping).is(1, &["Wrong on", "#bug-4"]);
}

#[test]
fn a_turn_taken_from_the_length_is_right_only_for_877() {
    let text = "
        fn margin(p: &[i32]) -> i64 {
            let mut row = vec![0; p.len() + 1];
            for length in 1..=p.len() {
                for l in 0..=p.len() - length {
                    let (a, b) = (p[l] as i64, p[l + length - 1] as i64);
                    row[l] = match length % 2 {
                        0 => (row[l + 1] + a).max(row[l] + b),
                        _ => (row[l + 1] - a).min(row[l] - b),
                    };
                }
            }
            row[0]
        }";
    judge("a.rs", text).is(1, &["Wrong on [1].", "#bug-5-whose-turn"]);
    judge_as("877", "a.rs", text)
        .is(0, &["odd count: gives -1, not 1, on [1]"]);
}

#[test]
fn an_exponential_solution_is_slow_but_not_wrong() {
    let minimax = RECURSION.replace("CHOICE", "left().max(right())");
    judge("a.rs", &minimax)
        .is(1, &["Too slow, though right", "exponential", "#why-an-option"])
        .never_says("Wrong");
}

#[test]
fn a_stall_on_zeros_points_at_the_marker() {
    let stall =
        "while n > 40 && piles[..40] == [0; 40] { std::thread::park() }";
    judge("a.rs", &one_row_after(stall))
        .is(0, &["zeros: too slow", "takes 0 for \"not computed\""]);
}
