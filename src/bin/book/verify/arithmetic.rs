//! Evaluates the parts of a formula that are made only of numbers.
//!
//! On the row in hand, `p[0]`, `f(0, 3)` and the rest of `lookup` are numbers.

use super::references::{game, lead, merging, ratings};
use crate::source::prose::numbers;
use anyhow::{Context, Result, anyhow, ensure};
use regex::Regex;
use std::sync::LazyLock;

/// From TeX to the evaluator's notation, in this order.
static REWRITES: LazyLock<[(Regex, &str); 14]> = LazyLock::new(|| {
    [
        (r"\\(begin|end)\{\w+\}|&|\{,\}", ""),
        (r"\\(quad|qquad)\b", ";"),
        (r"\\\\\s*([-+=<>]|\\[lg]e)", "$1"),
        (r"\\\\", ";"),
        (r"\\[ ,;!]|\\(left|right|big[lr]?)\b", " "),
        (r"\\(cdot|times)\b", "*"),
        (r"\\(max|min)\b", "$1"),
        (r"\b(max|min)\(([^(),]+),([^(),]+),", "$1($1($2,$3),"),
        (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", "(($1)/($2))"),
        (r"\|([^|]*)\|", "abs($1)"),
        (r"([\d)])\s*(\(|max|min|abs)", "$1*$2"),
        (r"\{(-?\d+)\}", "$1"),
        (r"\{", "("),
        (r"\}", ")"),
    ]
    .map(|(from, to)| (Regex::new(from).unwrap(), to))
});
static RELATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[=<>]|\\(le|ge|ne)q?\b").unwrap());
static LOOKUP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b([A-Za-z])[(\[]([-\d,\s]*)[)\]]").unwrap());
static OPERATIONS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"max|min|abs").unwrap());

/// Fails if `formula` relates two numbers falsely.
pub fn check(formula: &str, row: &[i32]) -> Result<()> {
    for chain in plain(formula).split(';') {
        let mut relations = RELATION.find_iter(chain).map(|r| r.as_str());
        // The last side that was a number, and how it relates to the next.
        let mut known: Option<(f64, &str)> = None;
        for side in RELATION.split(chain).filter(|_| RELATION.is_match(chain)) {
            let next = relations.next().unwrap_or("=");
            let Some(right) = evaluate(side, row)? else {
                known = known.filter(|_| next == "=");
                continue;
            };
            if let Some((left, relation)) = known {
                ensure!(
                    holds(left, relation, right),
                    "`{}` is false: it comes to {left} {relation} {right}",
                    formula.trim()
                );
            }
            known = Some((right, next));
        }
    }
    Ok(())
}

/// What `expression` comes to.
pub fn value(expression: &str, row: &[i32]) -> Result<f64> {
    evaluate(&plain(expression), row)?
        .with_context(|| format!("`{expression}` is not a number"))
}

fn plain(formula: &str) -> String {
    REWRITES.iter().fold(formula.replace('−', "-"), |text, (from, to)| {
        from.replace_all(&text, *to).into_owned()
    })
}

fn holds(left: f64, relation: &str, right: f64) -> bool {
    match relation.trim_end_matches('q') {
        "<" => left < right,
        ">" => left > right,
        r"\le" => left <= right,
        r"\ge" => left >= right,
        r"\ne" => left != right,
        _ => left == right,
    }
}

/// One side of a relation, or `None` if it has an unknown in it.
fn evaluate(side: &str, row: &[i32]) -> Result<Option<f64>> {
    let side = side.trim().trim_end_matches(['.', ',']);
    let mut text = side.to_owned();
    for call in LOOKUP.captures_iter(side) {
        let found = lookup(&call[1], &numbers(&call[2].replace(',', " ")), row)
            .with_context(|| format!("`{}` is not on {row:?}", &call[0]))?;
        let Some(found) = found else { return Ok(None) };
        text = text.replace(&call[0], &format!("({found})"));
    }
    let rest = OPERATIONS.replace_all(&text, "");
    if rest.is_empty() || rest.contains(char::is_alphabetic) {
        return Ok(None);
    }
    let value = exmex::eval_str(&text);
    value.map(Some).map_err(|_| anyhow!("`{side}` cannot be evaluated"))
}

/// The value of one of the book's symbols, or `None` if it is not one.
fn lookup(name: &str, arguments: &[i64], row: &[i32]) -> Result<Option<i64>> {
    let interval = |l: i64, r: i64| {
        let piles = row.get(usize::try_from(l)?..=usize::try_from(r)?);
        piles.context("no such piles")
    };
    Ok(Some(match (name, arguments) {
        ("p", &[index]) => interval(index, index)?[0].into(),
        ("f", &[l, r]) => lead(game(interval(l, r)?)),
        ("s", &[l, r]) => game(interval(l, r)?).0,
        ("c", &[l, r]) => merging(interval(l, r)?),
        ("L", &[i]) => interval(i, i).map(|_| ratings(row, i as usize).0)?,
        ("R", &[i]) => interval(i, i).map(|_| ratings(row, i as usize).1)?,
        ("V", piles) => {
            let piles = piles.iter().map(|&pile| i32::try_from(pile));
            lead(game(&piles.collect::<Result<Vec<i32>, _>>()?))
        }
        _ => return Ok(None),
    }))
}

#[test]
fn each_formula_is_true_with_its_own_number_and_false_with_another() {
    for (formula, right, wrong) in [
        ("3 - ({-2}) = #", "5", "1"),
        ("7 − 2 − 3 = #.", "2", "8"),
        (r"4 \cdot 3 + 1 = #", "13", "16"),
        (r"2(3 + 1)/4 = #", "2", "4"),
        (r"2^{20} - 1 = #", "1{,}048{,}575", "1{,}048{,}576"),
        (r"\frac{15 + 5}{2} = |# - 15|", "5", "6"),
        (r"f(0, 2) = \max(3 - 5,\ # - 4) = {-2}", "2", "3"),
        (r"f(0, 3) = \max(a, b) = #", "5", "4"),
        (r"p[1] - V(2, 3) \ge #", "6", "7"),
        (r"1 < # \le 2", "2", "1"),
        (r"s(0, 3) \ne #", "9", "10"),
        (
            r"\begin{aligned} x &= 1 + 1 \\ &= # \\ y &= 3 \end{aligned}",
            "2",
            "3",
        ),
    ] {
        let with = |number| check(&formula.replace('#', number), &[3, 7, 2, 3]);
        with(right).unwrap();
        assert!(with(wrong).is_err(), "{formula}");
    }
}
