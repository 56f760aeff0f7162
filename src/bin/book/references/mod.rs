//! The right answers, worked out with no help from the crate.

mod brute_force;
mod games;
mod intervals;

use crate::source::arguments::Arguments::{self, *};
use anyhow::{Result, bail};
pub use games::*;

/// An input of up to this many items is answered by trying every way to play.
const SHORT: usize = 8;

/// The answer to the problem that the judge calls `problem`. For III it is the
/// margin, and for IV it is 1 if Alice wins and -1 if she loses.
pub fn answer(problem: &str, arguments: &Arguments) -> Result<i64> {
    let p: &[i64] = &match arguments {
        Row(row) | RowAndNumber(row, _) => wide(row),
        Word(word) => word.chars().map(|c| u32::from(c).into()).collect(),
        Number(_) => Vec::new(),
    };
    let short = p.len() <= SHORT;
    Ok(match (problem, arguments) {
        ("book" | "atcoder", Row(row)) => lead(game(row)),
        ("cses", Row(row)) => game(row).0,
        ("vii", Row(row)) => lead(vii(row)),
        ("iii", Row(row)) => lead(iii(row)),
        ("ii", Row(row)) => ii(row).0,
        ("ring", Row(row)) => lead(ring(row)),
        ("iv", &Number(heap)) if iv(heap) => 1,
        ("iv", Number(_)) => -1,
        ("viii", Row(_)) if short => brute_force::viii(p),
        ("viii", Row(row)) => lead(viii(row)),
        ("375", &Number(n)) => intervals::guessing(n),
        ("v", Row(_)) => intervals::stone_game_v(p),
        ("slimes", Row(row)) => answer("1000", &RowAndNumber(row.clone(), 2))?,
        ("1000", &RowAndNumber(_, k @ 2..)) => match short {
            true => brute_force::merging(p, k).unwrap_or(-1),
            false => intervals::merging(p, k).unwrap_or(-1),
        },
        ("pairing", Row(_)) if short => brute_force::pairs(p, &[]),
        ("pairing", Row(_)) => intervals::pairs(p),
        ("516", Word(_)) if short => brute_force::palindrome(p),
        ("516", Word(_)) => intervals::palindrome(p),
        ("1039", Row(_)) if short => brute_force::triangulation(p),
        ("1039", Row(_)) => intervals::triangulation(p),
        ("312", Row(_)) if short => brute_force::balloons(p),
        ("312", Row(_)) => intervals::balloons(p),
        ("664", Word(_)) if short => brute_force::strokes(p),
        ("664", Word(_)) => intervals::strokes(p),
        _ => bail!("no problem called `{problem}` takes `{arguments}`"),
    })
}

#[test]
fn the_problems_own_examples_come_out() {
    for (problem, arguments, right) in [
        ("iv", "4", 1),
        ("iv", "7", -1),
        ("viii", "[7, -6, 5, 10, 5, -2, -6]", 13),
        ("375", "10", 16),
        ("v", "[6, 2, 3, 4, 5, 5]", 18),
        ("slimes", "[7, 6, 8, 6, 1, 1]", 68),
        ("1000", "[3, 5, 1, 2, 6], 3", 25),
        ("1000", "[3, 2, 4, 1], 3", -1),
        ("516", r#""bbbab""#, 4),
        ("1039", "[1, 3, 1, 4, 1, 5]", 13),
        ("312", "[3, 1, 5, 8]", 167),
        ("664", r#""aaabbb""#, 2),
    ] {
        let arguments = Arguments::read(arguments).unwrap();
        assert_eq!(answer(problem, &arguments).unwrap(), right, "{problem}");
    }
}
