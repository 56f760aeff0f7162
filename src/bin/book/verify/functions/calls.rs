//! The Rust that calls the printed functions.
//!
//! A call is an expression in terms of `piles: &[i32]`, `word: &str`
//! or `n: usize`, whichever its inputs have.

use itertools::Itertools;
use stone_game::problems::record::Input;

pub const MARGIN: &str = "margin(piles)";

/// Ten piles are as many as a brute force can check quickly.
pub const FIRST_TEN: &str = "margin(&piles[..piles.len().min(10)])";

/// The first third of the piles are one row, and the rest are the other.
pub const TWO_ROWS: &str =
    "margin(&piles[..piles.len() / 3], &piles[piles.len() / 3..])";

pub const WINS: &str = "Solution::stone_game(piles.to_vec())";

pub const MERGE_STONES: &str = "cost(piles, n).unwrap_or(-1)";

/// The lead, then the end chosen from each interval around the middle.
pub const PARITY: &str = "{
    let (lead, n) = (even_minus_odd(piles), piles.len());
    (lead, (0..n / 2).map(|l| choose(lead, l, n - 1 - l)).collect::<Vec<_>>())
}";

/// Both scores, then the first again in each other form. They need a pile.
pub const FORMS: &str = "piles.len().checked_sub(1).map(|r| {
    let p: &[i64] = &piles.iter().map(|&pile| pile.into()).collect::<Vec<_>>();
    (both(p, 0, r), alice(p, 0, r, true), two_moves(p, 0, r), total_minus(p, 0, r))
})";

/// Prints a line for each input: what `call` makes of it.
const ANSWER_EACH: &str = r#"
fn answer_each(call: fn(&[i32], &str, usize) -> String) {
    let mut lines = std::io::stdin().lines().map(Result::unwrap);
    while let (Some(n), Some(line)) = (lines.next(), lines.next()) {
        let piles: Vec<i32> = line.split(' ').flat_map(str::parse).collect();
        println!("{}", call(&piles, &line, n.parse().unwrap()));
    }
}"#;

/// One program that holds each listing and its call, so that the compiler
/// starts only once. The first line that it reads is the index of a call.
pub fn harness(calls: &[(String, &str)]) -> String {
    let modules = calls.iter().enumerate().map(|(index, (listing, call))| {
        let body = format!(
            r#"crate::answer_each(|piles, word, n| format!("{{:?}}", {call}));"#
        );
        format!("mod m{index} {{\n{listing}\npub fn check() {{ {body} }} }}")
    });
    let checks = (0..calls.len()).map(|index| format!("m{index}::check"));
    let (modules, checks) = (modules.format("\n"), checks.format(", "));
    format!(
        "{modules}{ANSWER_EACH}
        fn main() {{
            let index = std::io::stdin().lines().next().unwrap().unwrap();
            [{checks}][index.parse::<usize>().unwrap()]()
        }}"
    )
}

/// An input as the harness reads it.
pub fn typed(input: &Input) -> String {
    let piles = input.list().iter().join(" ");
    format!("{}\n{piles}{}\n", input.number(), input.word())
}
