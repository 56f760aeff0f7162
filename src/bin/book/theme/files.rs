//! Reads the theme's files, and writes what is made of them.

use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// The paths and texts of a theme folder's files of one kind, by name.
pub fn of_theme(
    folder: &str,
    extension: &str,
) -> Result<Vec<(PathBuf, String)>> {
    let folder = Path::new("theme").join(folder);
    let paths = paths_in(&folder)
        .with_context(|| format!("cannot read {}", folder.display()))?;
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        Ok((path, text))
    };
    let is_of_kind =
        |path: &PathBuf| path.extension() == Some(extension.as_ref());
    paths.into_iter().filter(is_of_kind).sorted().map(read).collect()
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map_ok(|entry| entry.path()).collect()
}

/// Makes `files`, each a name and a text, all that `folder` holds.
pub fn replace_folder(
    folder: &Path,
    files: &BTreeMap<PathBuf, String>,
) -> Result<()> {
    fs::create_dir_all(folder)?;
    for path in paths_in(folder)? {
        if !files.keys().any(|name| path.ends_with(name)) {
            fs::remove_file(path)?;
        }
    }
    files.iter().try_for_each(|(name, text)| write(&folder.join(name), text))
}

/// Leaves an unchanged file alone, so that a build never sets off another.
pub fn write(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(path, text))
        .with_context(|| format!("cannot write {}", path.display()))
}
