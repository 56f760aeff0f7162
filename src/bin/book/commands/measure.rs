//! Runs the benchmarks and records what they found.

use crate::process::{cargo, output, run};
use crate::render::readme::headline;
use crate::source::cases::Case;
use crate::source::results::{FILE, Measurement, Results};
use anyhow::{Context, Result};
use std::{env::consts, fs, path::Path, process::Command, thread};

/// A shared machine's speed drifts, and would favour whichever case ran at a
/// good moment. So all are timed this often, and each keeps its best round.
const ROUNDS: usize = 3;

/// Rewrites the results file, and the README's figures with it.
pub fn measure() -> Result<()> {
    eprintln!(
        "Measuring (about four minutes; keep the machine otherwise idle)"
    );
    let bench = |name: &str| {
        cargo(&["bench", "--no-default-features", "--bench", name])
    };
    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        // A new folder, so that no figure can be left over from another run.
        let folder = tempfile::tempdir()?;
        run(bench("time").env("CRITERION_HOME", folder.path()))?;
        rounds.push(folder);
    }

    let mut cases = Vec::new();
    for line in output(&mut bench("memory"))?.lines() {
        let (case, bytes) =
            line.split_once(' ').context("no size was given")?;
        let (case, bytes): (Case, u64) = (case.parse()?, bytes.parse()?);
        let mut nanoseconds = f64::INFINITY;
        for round in &rounds {
            nanoseconds = nanoseconds.min(median(round.path(), case)?);
        }
        cases.push(Measurement { case, bytes, nanoseconds });
    }
    let compiler =
        output(Command::new("rustc").arg("--version"))?.trim().to_owned();
    let command = "cargo book measure".to_owned();
    let results = Results { machine: machine()?, compiler, command, cases };

    let old = Results::load().and_then(|old| headline(&old));
    fs::write(FILE, serde_json::to_string_pretty(&results)? + "\n")?;
    if let Ok(old) = old {
        let readme = fs::read_to_string("README.md")?;
        fs::write("README.md", readme.replace(&old, &headline(&results)?))?;
    }
    println!("Rewrote {FILE} and the figures in README.md.");
    Ok(())
}

/// The nanoseconds that criterion recorded for `case` in `folder`.
fn median(folder: &Path, case: Case) -> Result<f64> {
    let id = case.id().join("/");
    let json = fs::read_to_string(folder.join(&id).join("new/estimates.json"))
        .with_context(|| format!("criterion did not measure {id}"))?;
    let estimates: serde_json::Value = serde_json::from_str(&json)?;
    let median = estimates["median"]["point_estimate"].as_f64();
    Ok(median.context("criterion gave no median")?.round())
}

/// The processor, its core count and the system. Only Linux names the first.
fn machine() -> Result<String> {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let line = info.lines().find(|line| line.starts_with("model name"));
    let model = line
        .and_then(|line| line.split_once(": "))
        .map_or("a processor", |(_, m)| m);
    let cores = thread::available_parallelism()?;
    Ok(format!("{model} ({cores} cores, {}, {})", consts::ARCH, consts::OS))
}
