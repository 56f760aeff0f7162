//! The committed measurements, and the forms in which the book quotes them.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use std::fs;

/// Where the measurements are kept.
pub const FILE: &str = "benches/results.json";

/// The solvers, in the order of the book.
pub const SOLVERS: [&str; 6] =
    ["minimax", "memo", "table", "one_row", "by_length", "linear"];

/// One run of the benchmarks.
#[derive(Deserialize, Serialize)]
pub struct Results {
    pub machine: String,
    pub compiler: String,
    pub command: String,
    pub cases: Vec<Case>,
}

/// One solver on rows of one shape and length.
#[derive(Deserialize, Serialize)]
pub struct Case {
    pub solver: String,
    pub shape: String,
    pub piles: usize,
    /// The most heap held at once.
    pub bytes: u64,
    /// Criterion's median time for one row.
    #[serde(default)]
    pub nanoseconds: f64,
}

impl Results {
    /// Reads the committed file.
    pub fn load() -> Result<Results> {
        let read =
            || anyhow::Ok(serde_json::from_str(&fs::read_to_string(FILE)?)?);
        read().with_context(|| format!("cannot read {FILE}"))
    }

    /// The case called `solver/piles` or, if not random, `solver/piles/shape`.
    fn case(&self, name: &str) -> Result<&Case> {
        let is_it = |case: &&Case| {
            let full = format!("{}/{}/{}", case.solver, case.piles, case.shape);
            full.trim_end_matches("/random") == name
        };
        self.cases
            .iter()
            .find(is_it)
            .with_context(|| format!("{FILE} has no case {name}"))
    }

    /// A case's time, with its unit.
    pub fn time(&self, name: &str) -> Result<String> {
        Ok(scaled(self.case(name)?.nanoseconds, ["ns", "µs", "ms", "s"]))
    }

    /// How many times longer `slow` took than `fast`.
    pub fn ratio(&self, slow: &str, fast: &str) -> Result<String> {
        Ok(rounded(self.case(slow)?.nanoseconds / self.case(fast)?.nanoseconds))
    }

    /// Where the figures come from.
    pub fn method(&self) -> String {
        format!(
            "`{}` on {}, with {}",
            self.command, self.machine, self.compiler
        )
    }

    /// The Markdown table of time and memory.
    pub fn table(&self) -> Result<String> {
        let mut table = String::from(
            "| Piles | 20 | 500 | 5,000 | 10 million |\n|---|--:|--:|--:|--:|",
        );
        for solver in SOLVERS {
            table += &format!("\n| `{solver}` |");
            for piles in [20, 500, 5000, 10_000_000] {
                let name = format!("{solver}/{piles}");
                table += &match self.case(&name) {
                    Ok(case) => {
                        let memory =
                            scaled(case.bytes as f64, ["B", "kB", "MB", "GB"]);
                        format!(
                            " {}<br><small>{memory}</small> |",
                            self.time(&name)?
                        )
                    }
                    Err(_) => " – |".to_owned(),
                };
            }
        }
        Ok(table)
    }

    /// The README's headline figures.
    pub fn headline(&self) -> Result<String> {
        Ok(format!(
            "Against the textbook one-row DP, `linear` is {} times faster on 500 piles and\n\
             {} times on 5,000, where `by_length` is {} times faster. `linear` solves ten\n\
             million piles in {}.\n",
            self.ratio("one_row/500", "linear/500")?,
            self.ratio("one_row/5000", "linear/5000")?,
            self.ratio("one_row/5000", "by_length/5000")?,
            self.time("linear/10000000")?,
        ))
    }
}

/// `value` to two significant figures: runs differ by more than the third.
fn rounded(value: f64) -> String {
    let value: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    let decimals = usize::from(0.0 < value && value < 10.0);
    format!("{value:.decimals$}")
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
    ] {
        assert_eq!(
            scaled(value, ["a", "b", "c", "d"]).replace('\u{a0}', " "),
            text
        );
    }
}

#[test]
fn the_readme_quotes_the_results_file() {
    let headline = Results::load().unwrap().headline().unwrap();
    let readme = fs::read_to_string("README.md").unwrap();
    assert!(readme.contains(&headline), "README.md should say:\n{headline}");
}
