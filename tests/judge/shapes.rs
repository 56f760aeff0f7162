//! Right solutions pass, in whatever shape they come.

use crate::support::{command, judge, judge_as, judge_with};
use crate::{ONE_ROW, method, one_row, one_row_after};

#[test]
fn a_file_passes_with_any_name_and_however_it_was_saved() {
    let name = "877. My 'Stone' $Game";
    let clean =
        judge(name, ONE_ROW).is(0, &["Right on all", "up to 500 piles"]);
    let pasted = one_row(&[("\n", "\r\n"), ("    ", "\u{a0}\u{a0}")]);
    let fenced = format!("\u{feff}Mine:\r\n```rust\r\n{pasted}```\r\n");
    let utf_16 = fenced.encode_utf16().flat_map(u16::to_le_bytes);
    let saved = judge_with(command(), name, utf_16.collect::<Vec<u8>>());
    let headline =
        |text: &str| text.split("The largest").next().unwrap().to_owned();
    assert_eq!(headline(&saved.is(0, &[]).text), headline(&clean.text));
}

#[test]
fn prints_a_main_and_a_large_local_table_do_no_harm() {
    let body = r#"
        print!("7"); eprint!("8");
        if n == 500 { std::hint::black_box([[0i64; 3000]; 3000]); }"#;
    let text = format!(
        "//! Mine.\n#![deny(warnings)]\n{}\nuse std::fmt;\n\
         // fn stone_game_vii() reads stdin\n\
         fn main() {{ std::io::stdin(); panic!(\"fn stone_game() {{{{\") }}",
        one_row_after(body)
    );
    judge("a.rs", &text).is(
        0,
        &[
            "`margin` in Rust",
            "larger stack",
            "Only that function",
            "it crashed: thread 'main' panicked",
        ],
    );
}

#[test]
fn a_method_may_return_the_score_and_have_a_repositorys_own_trait() {
    let body = "(piles.iter().sum::<i32>() + margin(&piles) as i32) / 2";
    let text = method("stone_game", "i32", body)
        + "struct Solution;
        impl super::Solution for Solution {
            fn stone_game(p: Vec<i32>) -> i32 { Self::stone_game(p) }
        }\n"
        + ONE_ROW;
    let phrases = ["taken as Alice's score", "asks for: whether Alice wins"];
    judge("a.rs", &text).is(0, &phrases).never_says("proves nothing");
}

#[test]
fn a_function_of_the_librarys_may_answer_with_an_option() {
    let merging = include_str!("../../src/intervals/merge_stones.rs");
    judge_as("1000", "a.rs", merging).is(0, &["Right on all"]);
}

#[test]
fn a_relative_passes_as_its_own_game_only() {
    let iii = include_str!("../../src/relatives/stone_game_iii.rs");
    judge_as("III", "a.rs", iii).is(0, &["up to 50,000 piles"]);
    judge_as("vii", "a.rs", iii).is(1, &["Alice removes the left 1 for 1"]);
}

#[test]
fn a_whole_program_is_known_by_what_it_prints() {
    let program = |answer| {
        format!(
            "{ONE_ROW}fn main() {{
                let text = std::io::read_to_string(std::io::stdin()).unwrap();
                let words = text.split_whitespace().skip(1);
                let p: Vec<i32> = words.map(|w| w.parse().unwrap()).collect();
                let total: i64 = p.iter().map(|&x| x as i64).sum();
                {answer};
            }}"
        )
    };
    let margin = program(r#"println!("{}", margin(&p))"#);
    judge_as("cses", "a.rs", &margin).is(1, &["Right answer"]);
    let narrow = program(r#"println!("{}", margin(&p) as i32)"#);
    judge("a.rs", &narrow).is(1, &["a whole program", "Deque", "Wrong"]);
    judge_as("book", "a.rs", &narrow).is(0, &["Only that function"]);
    let score = r#"println!("{}\ntotal {total}", (total + margin(&p)) / 2)"#;
    let phrases = ["CSES", "5,000", "prints more", "allows 1 s"];
    judge("a.rs", &program(score)).is(0, &phrases);
}

#[test]
#[cfg(target_os = "linux")]
fn a_main_is_a_whole_program_however_it_reads() {
    let main = r#"fn main() {
        let text = std::fs::read_to_string(["/dev/fd/", "0"].concat()).unwrap();
        let words = text.split_whitespace().skip(1);
        let p: Vec<i32> = words.map(|word| word.parse().unwrap()).collect();
        println!("{}", lead(&p));
    }"#;
    judge("a.rs", &(one_row(&[("margin", "lead")]) + main))
        .is(0, &["a whole program", "Deque", "Right on all"]);
}

#[test]
#[cfg(unix)]
fn a_right_margin_does_not_excuse_a_main_that_reads_in_a_rare_way() {
    let main = r#"fn main() {
        let file: std::fs::File =
            unsafe { std::os::fd::FromRawFd::from_raw_fd(0) };
        let text = std::io::read_to_string(file).unwrap();
        let words = text.split_whitespace().skip(1);
        let p: Vec<i32> = words.map(|word| word.parse().unwrap()).collect();
        println!("{}", margin(&p) as i32);
    }"#;
    let text = format!("{ONE_ROW}{main}");
    judge("a.rs", &text).is(1, &["a whole program", "Deque", "Wrong"]);
    judge_as("atcoder", "a.rs", &text).is(1, &["a whole program", "Wrong"]);
}

#[test]
fn a_margin_is_not_passed_over_for_a_main_that_only_shows_it_off() {
    let text =
        format!("{ONE_ROW}fn main() {{ print!(\"{{}}\", margin(&[3])) }}");
    judge("a.rs", &text).is(0, &["`margin` in Rust"]).never_says("Only that");
    judge("a.rs", &text.replace("margin", "lead"))
        .is(2, &["nothing that can be judged"]);
}
