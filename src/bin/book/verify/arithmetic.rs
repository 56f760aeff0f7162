//! Evaluates the parts of a formula that are made only of numbers.
//!
//! On the row in hand, `p[0]`, `f(0, 3)` and the rest of `lookup` are numbers.

use crate::source::prose::numbers;
use anyhow::{Context, Result, anyhow, ensure};
use regex::Regex;
use std::sync::LazyLock;
use stone_game::problems::references::{
    self, game, lead, ratings, total, viii,
};

/// From TeX to the evaluator's notation, in this order.
const REWRITES: &[(&str, &str)] = &[
    (r"\\(begin|end)\{\w+\}|&|\{,\}", ""),
    (r"\\(text\w*|mathrm|operatorname)\{[^}\d]*\}", r"\text "),
    (r"\\(quad|qquad)\b", ";"),
    (r"\\\\\s*([-+=<>]|\\[lg]e)", "$1"),
    (r"\\\\", ";"),
    (r"\\[ ,;!]|\\(left|right|big[lr]?)\b", " "),
    (r"\\(cdot|times)\b|·|×", "*"),
    (r"\\(max|min)\b", "$1"),
    (r"\b(max|min)\(([^(),]+),([^(),]+),", "$1($1($2,$3),"),
    (r"\\frac\{([^{}]*)\}\{([^{}]*)\}", "(($1)/($2))"),
    (r"\|([^|]*)\|", "abs($1)"),
    (r"([\d)])\s*(\(|max|min|abs)", "$1*$2"),
    (r"\{(-?\d+)\}", "$1"),
    (r"\{", "("),
    (r"\}", ")"),
];
static RELATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[=<>≤≥≠]|\\(le|ge|ne)q?\b").unwrap());
static LOOKUP: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\b([A-Za-z])[(\[]([-\d,\s]*)[)\]]").unwrap());
const UNKNOWN: &str = "it is made of numbers, but has a command that the \
                       evaluator does not know";
/// Letters that name no unknown.
static COMMANDS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\\[a-zA-Z]+|max|min|abs").unwrap());

/// Fails if `formula` relates two numbers falsely, or in a way that the
/// evaluator does not know.
pub fn check(formula: &str, row: &[i32]) -> Result<()> {
    let plain = plain(formula);
    let checked =
        plain.split(';').try_for_each(|chain| check_chain(chain, row));
    checked.with_context(|| format!("`{}`", formula.trim()))
}

/// Checks sides that are joined by relations, such as `x = 1 + 2 < 4`.
fn check_chain(chain: &str, row: &[i32]) -> Result<()> {
    let sides = RELATION.split(chain).map(|side| as_numbers(side, row));
    let sides: Vec<Option<String>> = sides.collect::<Result<_>>()?;
    if let [Some(alone)] = &sides[..] {
        // It states nothing, unless by a relation that is not known.
        let rest = [r"\pm", r"\dots"]
            .iter()
            .fold(alone.clone(), |text, sign| text.replace(sign, ""));
        let is_known = !rest.contains(['\\', '≈', '≡']);
        ensure!(is_known || !rest.contains(char::is_numeric), UNKNOWN);
    }
    if sides.iter().flatten().count() < 2 {
        return Ok(());
    }
    let mut relations = RELATION.find_iter(chain).map(|r| r.as_str());
    // The last side that was a number, and how it relates to the next.
    let mut known: Option<(f64, &str)> = None;
    for side in sides {
        let next = relations.next().unwrap_or("=");
        let Some(side) = side else {
            known = known.filter(|_| next == "=");
            continue;
        };
        let right = evaluate(&side)?;
        if let Some((left, relation)) = known {
            ensure!(
                holds(left, relation, right),
                "it is false: it comes to {left} {relation} {right}"
            );
        }
        known = Some((right, next));
    }
    Ok(())
}

/// What `expression` comes to.
pub fn value(expression: &str, row: &[i32]) -> Result<f64> {
    let numbers = as_numbers(&plain(expression), row)?;
    evaluate(
        &numbers.with_context(|| format!("`{expression}` is not a number"))?,
    )
}

fn plain(formula: &str) -> String {
    static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        REWRITES.iter().map(|(from, _)| Regex::new(from).unwrap()).collect()
    });
    let mut text = formula.replace('−', "-");
    for (from, (_, to)) in COMPILED.iter().zip(REWRITES) {
        text = from.replace_all(&text, *to).into_owned();
    }
    text
}

fn holds(left: f64, relation: &str, right: f64) -> bool {
    match relation.trim_end_matches('q') {
        "<" => left < right,
        ">" => left > right,
        r"\le" | "≤" => left <= right,
        r"\ge" | "≥" => left >= right,
        r"\ne" | "≠" => left != right,
        _ => left == right,
    }
}

/// `side` with the book's symbols looked up, or `None` if it has an unknown.
fn as_numbers(side: &str, row: &[i32]) -> Result<Option<String>> {
    let side = side.trim().trim_end_matches(['.', ',']);
    let mut text = side.to_owned();
    for call in LOOKUP.captures_iter(side) {
        let found = lookup(&call[1], &numbers(&call[2].replace(',', " ")), row)
            .with_context(|| format!("`{}` is not on {row:?}", &call[0]))?;
        let Some(found) = found else { return Ok(None) };
        text = text.replace(&call[0], &format!("({found})"));
    }
    let has_letter =
        COMMANDS.replace_all(&text, "").contains(char::is_alphabetic);
    let is_named = text.contains(r"\text") && !text.contains(char::is_numeric);
    Ok((!has_letter && !is_named && !text.is_empty()).then_some(text))
}

fn evaluate(numbers: &str) -> Result<f64> {
    ensure!(!numbers.contains('\\'), UNKNOWN);
    exmex::eval_str(numbers)
        .map_err(|_| anyhow!("`{numbers}` cannot be evaluated"))
}

/// The value of one of the book's symbols, or `None` if it is not one.
fn lookup(name: &str, arguments: &[i64], row: &[i32]) -> Result<Option<i64>> {
    let interval = |l: i64, r: i64| {
        let piles = row.get(usize::try_from(l)?..=usize::try_from(r)?);
        piles.context("no such piles")
    };
    let solve = |problem, l, r| {
        references::value(problem, &interval(l, r)?.to_vec().into())
    };
    Ok(Some(match (name, arguments) {
        ("p", &[index]) => interval(index, index)?[0].into(),
        ("f", &[l, r]) => lead(game(interval(l, r)?)),
        ("s", &[l, r]) => game(interval(l, r)?).0,
        ("c", &[l, r]) => solve("slimes", l, r)?,
        ("m", &[l, r]) if l > r => 0,
        ("m", &[l, r]) => solve("pairing", l, r)?,
        ("P", &[i]) => total(interval(0, i)?),
        ("g", &[i]) => {
            let last = row.len() as i64 - 1;
            // Every move must end at pile i or later, as if it were the second.
            let first = i32::try_from(
                total(interval(0, i)?) - i64::from(row[i as usize]),
            )?;
            lead(viii(&[&[first], interval(i, last)?].concat()))
        }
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
        ("c(0, 1) + m(0, 3) + m(2, 1) = #", "11", "10"),
        ("P[1] + g(2) ≤ #", "25", "24"),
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

#[test]
fn numbers_with_an_unknown_command_are_refused_even_if_true() {
    for formula in [
        r"\sqrt{16} = 5",
        r"\sqrt{16} = 4",
        r"x = \log_2 8 = 3",
        r"\binom{4}{2} > 1",
        r"2^{10} \approx 1000",
        r"3 \gt 4",
        r"3 \leqslant 2",
        r"1 \not= 1",
        r"1 + 2 + \dots + 5 = 16",
        r"2 + 2 = 5 \text{ stones}",
        r"\operatorname{lcm}(2, 3) = 7",
        r"\mathbf{5} = 4",
        r"\pi = 3",
        r"\sqrt{f(0, 3)} = 2",
        "5! = 121",
        "3 ≈ 4",
    ] {
        assert!(check(formula, &[3, 7, 2, 3]).is_err(), "{formula}");
    }
    for formula in
        [r"O(n \sqrt{n})", r"\pm 1", r"x = \pm 1", r"\text{left} = 5"]
    {
        check(formula, &[]).unwrap();
    }
}
