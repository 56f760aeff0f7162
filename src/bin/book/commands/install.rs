//! Finds or installs mdbook and mdbook-katex.

use crate::process::{cargo, output, run};
use anyhow::{Context, Result};
use std::ffi::{OsStr, OsString};
use std::{env, path, process::Command};

/// Each tool's pinned version. A later patch release is suitable too.
const PINNED: [(&str, &str); 2] =
    [("mdbook", "0.5.3"), ("mdbook-katex", "0.10.0")];

/// The PATH on which both tools are found, once any missing one is installed.
pub fn path() -> Result<OsString> {
    let local = path::absolute(".tools/bin")?;
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        [local].into_iter().chain(env::split_paths(&inherited)),
    )?;
    for (name, version) in PINNED {
        let banner =
            output(Command::new(name).arg("--version").env("PATH", &path));
        if !banner.is_ok_and(|banner| suits(&banner, version)) {
            install(name, version, &path)?;
        }
    }
    Ok(path)
}

/// Whether a banner such as `mdbook v0.5.4` will do for the `pinned` version.
fn suits(banner: &str, pinned: &str) -> bool {
    let word = banner.split_whitespace().last().unwrap_or_default();
    let found = semver::Version::parse(word.trim_start_matches('v'));
    let wanted = semver::VersionReq::parse(pinned);
    matches!((found, wanted), (Ok(found), Ok(wanted)) if wanted.matches(&found))
}

fn install(name: &str, version: &str, path: &OsStr) -> Result<()> {
    eprintln!("Installing {name} {version} in .tools/ (once; a minute or two)");
    // A debug build compiles in under half the time, and is quick enough.
    run(cargo(&["install", name, "--version", version, "--locked", "--force"])
        .args(["--debug", "--config", "profile.dev.debug=false", "--root"])
        .arg(".tools")
        .env("PATH", path))
    .with_context(|| format!("could not install {name} {version}"))
}

#[test]
fn only_the_pinned_version_and_later_patches_suit() {
    assert!(
        suits("mdbook v0.5.3\n", "0.5.3") && suits("mdbook v0.5.4", "0.5.3")
    );
    assert!(suits("mdbook-katex 0.10.0", "0.10.0"));
    for banner in ["mdbook v0.5.2", "mdbook v0.4.52", "mdbook v0.6.0", ""] {
        assert!(!suits(banner, "0.5.3"), "{banner}");
    }
}
