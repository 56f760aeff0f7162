//! The committed measurements.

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
    pub fn case(&self, name: &str) -> Result<&Case> {
        let is_it = |case: &&Case| {
            let full = format!("{}/{}/{}", case.solver, case.piles, case.shape);
            full.trim_end_matches("/random") == name
        };
        self.cases
            .iter()
            .find(is_it)
            .with_context(|| format!("{FILE} has no case {name}"))
    }
}
