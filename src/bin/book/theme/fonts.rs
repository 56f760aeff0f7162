//! Copies the book's typeface, and its licence, from the crate typst-assets.
//!
//! mdBook publishes whatever is in theme/fonts, which Git ignores.

use crate::process::{cargo, output};
use anyhow::{Context, Result};
use serde::Deserialize;
use std::path::{Path, PathBuf};
use std::{env, fs};

const CRATE: &str = "typst-assets";
const FOLDER: &str = "theme/fonts";
const LICENCE: &str = "LIBERTINUS-LICENSE.txt";

/// The faces that theme/page/type.css names. Each weighs about 300 kB, so the
/// book does without a bold italic and a maths font.
const FACES: [&str; 3] = [
    "LibertinusSerif-Regular.otf",
    "LibertinusSerif-Italic.otf",
    "LibertinusSerif-Semibold.otf",
];

/// What Cargo reports of a crate that it has built.
#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
}

/// Copies the files, unless they are there already.
pub fn provide() -> Result<()> {
    if is_up_to_date() { Ok(()) } else { copy() }
}

/// Whether every file has been copied since this program was built.
fn is_up_to_date() -> bool {
    let date = |path: PathBuf| fs::metadata(path)?.modified();
    let Ok(built) = env::current_exe().and_then(date) else { return false };
    let mut files = FACES.iter().chain([&LICENCE]);
    files
        .all(|name| date(Path::new(FOLDER).join(name)).is_ok_and(|d| d > built))
}

fn copy() -> Result<()> {
    let source = crate_folder()?;
    fs::create_dir_all(FOLDER)?;
    for face in FACES {
        let from = source.join("files/fonts").join(face);
        let font = fs::read(&from)
            .with_context(|| format!("cannot read {}", from.display()))?;
        write(face, &font)?;
    }
    let notice = fs::read_to_string(source.join("NOTICE"))?;
    let licence = notice
        .split(&"=".repeat(80))
        .find(|section| section.contains("LibertinusSerif"))
        .with_context(|| format!("{CRATE} has no licence for Libertinus"))?;
    write(LICENCE, licence.trim_start().as_bytes())
}

fn write(name: &str, bytes: &[u8]) -> Result<()> {
    let path = Path::new(FOLDER).join(name);
    fs::write(&path, bytes)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// Where the crate's files are, since its API does not give the licence. It is
/// built already, so this fetches nothing, as `cargo metadata` might.
fn crate_folder() -> Result<PathBuf> {
    let build = ["build", "--message-format=json", "--package", CRATE];
    let messages = output(&mut cargo(&build))?;
    let Artifact { manifest_path } = messages
        .lines()
        .filter_map(|line| serde_json::from_str(line).ok())
        .next_back()
        .with_context(|| format!("cargo did not say where {CRATE} is"))?;
    Ok(manifest_path.with_file_name(""))
}
