//! Right solutions pass, in whatever shape they come.

use crate::support::{judge, judge_as};
use crate::{one_row, one_row_after, submission};

#[test]
fn a_plain_function_passes_with_any_name_and_line_ending() {
    let text = format!("\u{feff}{}", one_row(&[("\n", "\r\n")]));
    assert_eq!(
        judge("877. My 'Stone' $Game", &text).is(0, &[]).text,
        "Solution:  877. My 'Stone' $Game, `margin` in Rust\n\
         Game:      the book's: 1 to 500 piles of 1 to 500, any count and total\n\
         Answer:    taken as the margin, Alice's score minus Bob's\n\n\
         Right on all 867 rows, up to 500 piles.\n\n\
         It is right beyond the limits too: no piles, zeros, negative piles, huge\n\
         piles.\n"
    );
}

#[test]
fn prints_a_main_and_a_large_local_table_do_no_harm() {
    let body = r#"
        print!("7"); eprint!("8");
        if n == 500 { std::hint::black_box([[0i64; 3000]; 3000]); }"#;
    let text = format!(
        "#![deny(warnings)]\n{}\nuse std::fmt;\n\
         // fn stone_game_vii() reads stdin\n\
         fn main() {{ panic!(\"fn stone_game() {{{{\") }}",
        one_row_after(body)
    );
    judge("a.rs", &text).is(0, &["`margin` in Rust", "Right on all"]);
}

#[test]
fn true_passes_877_but_proves_nothing() {
    let text = submission("stone_game", "bool", "true")
        .replace("impl ", "impl super::")
        + "use crate::Solution;";
    let phrases = [
        "LeetCode 877",
        "proves nothing",
        "odd count: gives true, not false, on [1, 2, 1]",
        "tied games: gives true, not false, on [1, 1]",
        "-> bool becomes -> i32",
    ];
    judge("a.rs", &text).is(0, &phrases).never_says("chapter");
}

#[test]
fn a_method_may_be_edited_to_return_the_score() {
    let body = "(piles.iter().sum::<i32>() + margin(&piles) as i32) / 2";
    let text = submission("stone_game", "i32", body) + "struct Solution;";
    let phrases = ["taken as Alice's score", "asks for: whether Alice wins"];
    judge("a.rs", &text).is(0, &phrases).never_says("proves nothing");
}

#[test]
fn a_repositorys_own_trait_is_left_out() {
    let text = submission("stone_game", "i32", "margin(&piles) as i32")
        + "impl super::Solution for Solution {
            fn stone_game(p: Vec<i32>) -> i32 { Self::stone_game(p) }
        }";
    judge("a.rs", &text).is(0, &["Right on all"]);
}

#[test]
fn a_tie_is_a_win_in_486() {
    let wins = |test| submission("predict_the_winner", "bool", test);
    judge("a.rs", &wins("margin(&piles) >= 0")).is(0, &["up to 20 piles"]);
    judge("a.rs", &wins("margin(&piles) > 0"))
        .is(1, &["Wrong on [0].", "Your answer: false Right answer: true"]);
}

#[test]
fn the_relatives_pass_as_their_own_games_only() {
    let vii = include_str!("../../src/relatives/stone_game_vii.rs");
    let iii = include_str!("../../src/relatives/stone_game_iii.rs");
    let ii = include_str!("../../src/relatives/stone_game_ii.rs");
    judge_as("VII", "a.rs", vii).is(0, &["up to 1,000 piles"]);
    judge_as("iii", "a.rs", iii).is(0, &["up to 50,000 piles"]);
    judge_as("ii", "a.rs", ii).is(0, &["up to 100 piles"]);
    judge_as("vii", "a.rs", iii).is(1, &["Alice removes the left 1 for 1"]);
    judge_as("iii", "a.rs", ii).is(1, &["Alice takes 1 + 1 + 1."]);
}

#[test]
fn a_whole_program_is_known_by_what_it_prints() {
    let program = |answer| {
        let main = format!(
            "fn main() {{
                let text = std::io::read_to_string(std::io::stdin()).unwrap();
                let words = text.split_whitespace().skip(1);
                let p: Vec<i32> = words.map(|w| w.parse().unwrap()).collect();
                let total: i64 = p.iter().map(|&x| x as i64).sum();
                {answer};
            }}"
        );
        one_row(&[]) + &main
    };
    let margin = program(r#"println!("{}", margin(&p))"#);
    judge("a.rs", &margin).is(0, &["Deque", "3,000"]).never_says("prints more");
    judge_as("cses", "a.rs", &margin).is(1, &["Right answer"]);
    let score = r#"println!("{}\ntotal {total}", (total + margin(&p)) / 2)"#;
    judge("a.rs", &program(score)).is(0, &["CSES", "5,000", "prints more"]);
}
