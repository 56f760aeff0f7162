//! The committed measurements.

use super::cases::Case;
use anyhow::{Context, Error, Result};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::{fs, str::FromStr};

/// Where the measurements are kept.
pub const FILE: &str = "benches/results.json";

/// One run of the benchmarks.
#[derive(Deserialize, Serialize)]
pub struct Results {
    pub machine: String,
    pub compiler: String,
    pub command: String,
    pub cases: Vec<Measurement>,
}

/// What one case costs.
#[derive(Deserialize, Serialize)]
pub struct Measurement {
    pub case: Case,
    /// The most heap held at once.
    pub bytes: u64,
    /// Criterion's median time for one row.
    pub nanoseconds: f64,
}

impl Results {
    /// Reads the committed file.
    pub fn load() -> Result<Results> {
        let read =
            || anyhow::Ok(serde_json::from_str(&fs::read_to_string(FILE)?)?);
        read().with_context(|| format!("cannot read {FILE}"))
    }

    /// What `case` was found to cost.
    pub fn of(&self, case: Case) -> Result<&Measurement> {
        self.cases.iter().find(|found| found.case == case).with_context(|| {
            format!("{FILE} lacks {case}: run `cargo book measure`")
        })
    }
}

impl FromStr for Case {
    type Err = Error;

    fn from_str(name: &str) -> Result<Case> {
        let found = Case::all().into_iter().find(|c| c.to_string() == name);
        found.with_context(|| format!("no benchmark is called {name}"))
    }
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Case, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
