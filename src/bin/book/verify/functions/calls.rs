//! The Rust that a trial adds to a listing.
//!
//! A call is an expression that makes numbers of `piles: &[i32]`, `word: &str`
//! or `n: usize`, whichever its inputs have.

use crate::source::arguments::Arguments::{self, *};
use itertools::Itertools;

/// The call of a whole program, which reads a count and the piles.
pub const MAIN: &str = "main()";

pub const MARGIN: &str = "margin(piles)";

pub const WIDE_MOVER: &str =
    "mover(&piles.iter().map(|&p| p.into()).collect::<Vec<_>>())";

pub const WINS: &str = "u8::from(Solution::stone_game(piles.to_vec()))";

pub const WINS_OR_TIES: &str =
    "u8::from(Solution::predict_the_winner(piles.to_vec()))";

pub const WINS_IV: &str = "if alice_wins(n) { 1 } else { -1 }";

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

/// Whether the checker passes a right solver, and one that is wrong on a tie.
pub const CHECKER: &str = "{
    use checker::{Verdict, check};
    fn solver(p: &[i32]) -> i64 {
        let mut f = vec![0; p.len() + 1];
        for n in 0..p.len() {
            for l in 0..p.len() - n {
                f[l] = (p[l] as i64 - f[l + 1]).max(p[l + n] as i64 - f[l]);
            }
        }
        f[0]
    }
    [check(solver), check(|p| solver(p) + i64::from(solver(p) == 0))]
        .map(|verdict| u8::from(matches!(verdict, Verdict::Agreed(_))))
}";

/// A program that prints a line for each input: what `call` makes of it.
pub fn harness(listing: &str, call: &str) -> String {
    format!(
        r#"mod listing {{
            {listing}
            pub fn answer(piles: &[i32], word: &str, n: usize)
            -> impl std::fmt::Debug {{ {call} }}
        }}
        fn main() {{
            let mut lines = std::io::stdin().lines().map(Result::unwrap);
            while let (Some(n), Some(line)) = (lines.next(), lines.next()) {{
                let piles: Vec<i32> = line.split(' ').flat_map(str::parse).collect();
                println!("{{:?}}", listing::answer(&piles, &line, n.parse().unwrap()));
            }}
        }}"#
    )
}

/// An input as the harness reads it, and as a whole program reads a row.
pub fn typed(arguments: &Arguments) -> String {
    let (n, line) = match arguments {
        Row(row) => (row.len(), row.iter().join(" ")),
        RowAndNumber(row, n) => (*n, row.iter().join(" ")),
        Word(word) => (word.len(), word.clone()),
        Number(n) => (*n, String::new()),
    };
    format!("{n}\n{line}\n")
}
