//! Finds or installs mdbook and mdbook-katex.

use crate::process::{cargo, output, run};
use anyhow::{Context, Result, ensure};
use std::{env, ffi::OsString, path, process::Command};

/// Each tool's pinned version. A later patch release is suitable too.
const PINNED: [(&str, &str); 2] =
    [("mdbook", "0.5.3"), ("mdbook-katex", "0.10.0")];

/// What mdbook is needed for. Its server nearly doubles the time to compile it.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Building,
    Serving,
}

/// The PATH on which both tools are found, once any missing one is installed.
pub fn path(need: Need) -> Result<OsString> {
    let local = path::absolute(".tools/bin")?;
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        [local].into_iter().chain(env::split_paths(&inherited)),
    )?;
    let ask = |name: &str, args: &[&str]| {
        output(Command::new(name).args(args).env("PATH", &path))
    };
    let lacks_a_server =
        need == Need::Serving && ask("mdbook", &["help", "serve"]).is_err();
    let missing = PINNED.into_iter().filter(|&(name, version)| {
        let banner = ask(name, &["--version"]);
        let is_suitable = banner.is_ok_and(|banner| suits(&banner, version));
        !is_suitable || (name == "mdbook" && lacks_a_server)
    });
    let missing: Vec<(&str, &str)> = missing.collect();
    can_compile(&missing, cfg!(target_env = "msvc"))?;
    for (name, version) in missing {
        let mut command = installer(name, version);
        if name == "mdbook" && need == Need::Building {
            command.args(["--no-default-features", "--features", "search"]);
        }
        eprintln!("Installing {name} {version} in .tools/ (once)");
        run(command.env("PATH", &path))
            .with_context(|| format!("could not install {name} {version}"))?;
    }
    Ok(path)
}

/// Refuses at once an installation that would fail after minutes of compiling.
fn can_compile(tools: &[(&str, &str)], msvc: bool) -> Result<()> {
    let katex @ (name, version) = PINNED[1];
    ensure!(
        !(msvc && tools.contains(&katex)),
        "{name} does not compile with MSVC. Either build the book under WSL, \
         or download the Windows zip of {name} {version} from its makers' \
         releases page, and put the program on your PATH"
    );
    Ok(())
}

/// Whether a banner such as `mdbook v0.5.4` will do for the `pinned` version.
fn suits(banner: &str, pinned: &str) -> bool {
    let word = banner.split_whitespace().last().unwrap_or_default();
    let found = semver::Version::parse(word.trim_start_matches('v'));
    let wanted = semver::VersionReq::parse(pinned);
    matches!((found, wanted), (Ok(found), Ok(wanted)) if wanted.matches(&found))
}

/// A debug build compiles in under half the time, and is quick enough.
fn installer(name: &str, version: &str) -> Command {
    let mut command = cargo(&["install", name, "--version", version]);
    command
        .args(["--locked", "--force", "--root", ".tools", "--debug"])
        .args(["--config", "profile.dev.debug=false"])
        .args(["--config", "profile.dev.codegen-units=1"])
        .args(["--config", "profile.dev.build-override.codegen-units=1"])
        .args(["--config", "profile.dev.debug-assertions=false"]);
    // The same goes for mdbook-katex's JavaScript engine, which is in C.
    command.env("CFLAGS", env::var("CFLAGS").unwrap_or_default() + " -Og");
    command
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

#[test]
fn msvc_is_told_the_ways_round_only_if_it_lacks_katex() {
    let refusal = can_compile(&PINNED, true).unwrap_err().to_string();
    assert!(refusal.contains("WSL") && refusal.contains("zip"), "{refusal}");
    assert!(can_compile(&PINNED[..1], true).is_ok());
    assert!(can_compile(&PINNED, false).is_ok());
}
