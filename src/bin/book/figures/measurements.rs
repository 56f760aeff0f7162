//! The forms in which the book quotes the measurements.

use crate::source::cases::{Case, Shape, Solver};
use crate::source::results::Results;
use anyhow::Result;

/// A case's time, with its unit.
pub fn time(results: &Results, case: Case) -> Result<String> {
    Ok(scaled(results.of(case)?.nanoseconds, ["ns", "µs", "ms", "s"]))
}

/// How many times longer `slow` took than `fast`.
pub fn ratio(results: &Results, slow: Case, fast: Case) -> Result<String> {
    Ok(rounded(results.of(slow)?.nanoseconds / results.of(fast)?.nanoseconds))
}

/// Where the figures come from.
pub fn method(Results { command, machine, compiler, .. }: &Results) -> String {
    format!("`{command}` on {machine}, with {compiler}")
}

/// The Markdown table of time and memory.
pub fn table(results: &Results) -> Result<String> {
    let mut table = String::from(
        "| Piles | 20 | 500 | 5,000 | 10 million |\n|---|--:|--:|--:|--:|",
    );
    let games = [Solver::TableMoves, Solver::LinearMoves];
    for solver in Solver::MARGINS.into_iter().chain(games) {
        let name = solver.facts().name.replace("_moves", "::moves");
        table += &format!("\n| `{name}` |");
        for piles in [20, 500, 5000, 10_000_000] {
            let case = Case { solver, piles, shape: Shape::Random };
            table += &format!(" {} |", cell(results, case)?);
        }
    }
    Ok(table)
}

fn cell(results: &Results, case: Case) -> Result<String> {
    if case.piles > case.solver.facts().reach {
        return Ok("–".to_owned());
    }
    let memory =
        scaled(results.of(case)?.bytes as f64, ["B", "kB", "MB", "GB"]);
    Ok(format!("{}<br><small>{memory}</small>", time(results, case)?))
}

/// `value` to two significant figures: runs differ by more than the third.
fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    match value as u64 {
        0..10 if value > 0.0 => format!("{value:.1}"),
        whole @ 1000.. => format!("{},{:03}", whole / 1000, whole % 1000),
        whole => whole.to_string(),
    }
}

/// `value` in the largest of `units`, each 1,000 of the last, that fits.
fn scaled(mut value: f64, units: [&str; 4]) -> String {
    let mut unit = 0;
    while value >= 995.0 && unit + 1 < units.len() {
        (value, unit) = (value / 1000.0, unit + 1);
    }
    format!("{}\u{a0}{}", rounded(value), units[unit])
}

#[test]
fn figures_keep_two_digits_and_a_fitting_unit() {
    for (value, text) in [
        (0.0, "0 a"),
        (9.96, "10 a"),
        (547.0, "550 a"),
        (999.0, "1.0 b"),
        (3.14e9, "3.1 d"),
        (2.54e12, "2,500 d"),
    ] {
        assert_eq!(
            scaled(value, ["a", "b", "c", "d"]).replace('\u{a0}', " "),
            text
        );
    }
}
