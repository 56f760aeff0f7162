//! Puts scripts in an order in which each runs after those that it uses.
//!
//! A script names what it defines in an `/* exported */` comment, and what it
//! uses in a `/* global */` comment. ESLint keeps both true.

use anyhow::{Result, ensure};
use std::{collections::HashSet, path::PathBuf};

/// One source file.
pub struct Script {
    /// The folder of `theme/` that holds it.
    folder: &'static str,
    path: PathBuf,
    text: String,
    defines: HashSet<String>,
    needs: HashSet<String>,
}

impl Script {
    /// Reads `text`, which came from `path` in that `folder`.
    pub fn new(folder: &'static str, path: PathBuf, text: String) -> Script {
        let (defines, needs) =
            (names(&text, "exported"), names(&text, "global"));
        Script { folder, path, text, defines, needs }
    }

    fn uses(&self, other: &Script) -> bool {
        !self.needs.is_disjoint(&other.defines)
    }
}

/// The names in a script's `/* KEYWORD a, b */` comments.
fn names(text: &str, keyword: &str) -> HashSet<String> {
    let lists = text.lines().filter_map(|line| {
        line.strip_prefix("/* ")?.strip_prefix(keyword)?.strip_suffix("*/")
    });
    let names = lists.flat_map(|list| list.split(','));
    names.map(|name| name.trim().to_owned()).collect()
}

/// The scripts of `folders`, and those that they use, as one text.
pub fn joined(scripts: &[Script], folders: &[&str]) -> Result<String> {
    let mut order = Vec::new();
    for script in scripts.iter().filter(|it| folders.contains(&it.folder)) {
        add(script, scripts, &[], &mut order)?;
    }
    Ok(order.iter().map(|script| format!("{}\n", script.text)).collect())
}

/// Appends `script` to `order`, after all that it uses. `users` is the chain of
/// scripts that led to it.
fn add<'a>(
    script: &'a Script,
    scripts: &'a [Script],
    users: &[&Script],
    order: &mut Vec<&'a Script>,
) -> Result<()> {
    let is_this = |other: &&Script| other.path == script.path;
    if order.iter().any(is_this) {
        return Ok(());
    }
    ensure!(
        !users.iter().any(is_this),
        "{} uses a script that uses it in turn, so neither can run first",
        script.path.display()
    );
    for used in scripts.iter().filter(|other| script.uses(other)) {
        add(used, scripts, &[users, &[script]].concat(), order)?;
    }
    order.push(script);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::{Script, joined};

    fn script(folder: &'static str, name: &str, uses: &str) -> Script {
        let text =
            format!("/* global {uses} */\n/* exported {name} */\n{name}");
        Script::new(folder, name.into(), text)
    }

    #[test]
    fn a_script_runs_once_and_after_those_that_it_uses() {
        let scripts = [
            script("page", "A", "B, C, hljs"),
            script("page", "B", "C"),
            script("widget", "C", ""),
            script("widget", "D", ""),
        ];
        let text = joined(&scripts, &["page"]).unwrap();
        let code = text.lines().filter(|line| !line.starts_with("/*"));
        assert_eq!(Vec::from_iter(code), ["C", "B", "A"]);
    }

    #[test]
    fn a_circle_is_refused() {
        let scripts = [script("page", "A", "B"), script("page", "B", "A")];
        let refusal = joined(&scripts, &["page"]).unwrap_err().to_string();
        assert!(refusal.starts_with("A uses a script that"), "{refusal}");
    }
}
