//! A failure comes with the smallest row that shows it, and the true cause.

use crate::support::{judge, judge_as};
use crate::{GREEDY, ONE_ROW, method, one_row_after};

#[test]
fn a_wrong_answer_gets_a_perfect_game_its_prints_and_its_section() {
    let talkative = GREEDY.replace("match p", r#"println!("{p:?}"); match p"#);
    let verdict = judge("greedy.rs", &talkative).is(1, &[]).text;
    let expected = "\
Wrong on [1, 1, 3, 2].

Your answer:   -1
Right answer:  1
Perfect game:  Alice takes the left 1, Bob takes the left 1.
               Alice takes the left 3, Bob takes 2.
               It ends 4 to 3.
Trace it:      table.html?row=1,1,3,2

It printed:

    [1, 1, 3, 2]
    [1, 1, 3]
    [1, 1]
    [1]
    []

Your numbers are those of greedy play, which takes the larger end.
In the book: game.html#the-obvious-strategy
";
    assert_eq!(verdict.split_once("\n\n").unwrap().1, expected);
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
}

#[test]
fn one_stall_is_forgiven() {
    let stall = r#"if n == 5 && std::fs::create_dir("done").is_ok() {
        loop { std::thread::park() }
    }"#;
    judge("a.rs", &one_row_after(stall)).is(0, &["Right on all"]);
}

#[test]
fn endless_output_is_stopped() {
    let flood = r#"while piles == [2] { print!("1"); eprint!("{:999}", 1); }"#;
    judge("a.rs", &one_row_after(flood))
        .is(1, &["No answer on [2] within 2", "never ends"]);
}

#[test]
fn memory_is_capped_for_each_input() {
    let hoard = "std::mem::forget(std::hint::black_box(vec![1_u8; 4 << 20]));";
    let endless = format!("while piles == [2] {{ {hoard} }}");
    judge_as("cses", "a.rs", &(one_row_after(&endless)))
        .is(1, &["Over 512 MB of memory on [2].", "allows no more"]);
    let leak =
        one_row_after(&format!("if n == 7 {{ for _ in 0..3 {{ {hoard} }} }}"));
    judge_as("cses", "a.rs", &leak).is(0, &["a great deal of memory"]);
}

#[test]
fn an_answer_of_the_wrong_type_is_told_so() {
    judge("a.rs", "fn margin(_: &[i32]) -> bool { true }")
        .is(1, &["Wrong on [1]", "must be a whole number"]);
    let as_text = "(margin(&piles) >= 0).to_string()";
    let text = method("predict_the_winner", "String", as_text) + ONE_ROW;
    judge("a.rs", &text).is(1, &["must be a boolean"]);
}
