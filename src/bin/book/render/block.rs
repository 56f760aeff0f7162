//! A fence as the page shows it, and as rustdoc tests it.

use super::previews::{CLOSE, OPEN};
use crate::source::fence::{Fence, Kind};
use crate::source::{functions, include::Include, listing};
use anyhow::Result;
use itertools::Itertools;

const PLAYGROUND: &str =
    "https://play.rust-lang.org/?version=stable&edition=2024&code=";

fn fenced(info: &str, text: &str) -> String {
    let mut ticks = String::from("```");
    while text.contains(&ticks) {
        ticks.push('`');
    }
    format!("{ticks}{info}\n{}\n{ticks}", text.trim_end_matches('\n'))
}

/// For `mdbook test`, whose rustdoc can supply no standard input.
pub fn doctest(fence: &Fence, reads_input: bool) -> Result<String> {
    let flag = if reads_input { ",no_run" } else { "" };
    Ok(fenced(&format!("{}{flag}", fence.info), &listing::program(fence)?))
}

/// The fence's includes. A folded one becomes a comment, and then lines that
/// mdBook hides.
fn folded(fence: &Fence) -> Result<String> {
    let mut parts = Vec::new();
    for include in &fence.includes {
        let mut text = include.read()?;
        if include.folded {
            // A long list of helpers would say less than the public names.
            let all = functions::defined(&text)?;
            let any_public = all.iter().any(|function| function.public);
            let named = all.iter().filter(|f| f.public == any_public);
            let names = named.map(|function| &function.name).join(", ");
            let hidden =
                text.lines().map(|line| format!("# {line}\n")).join("");
            text = format!(
                "// Folded: {names}, from {}.\n{hidden}",
                include.name()
            );
        }
        parts.push(text);
    }
    Ok(parts.join("\n"))
}

/// The fence under a bar that says what it is and where it is from.
pub fn labelled(fence: &Fence) -> Result<String> {
    let (class, title) = match fence.kind {
        Kind::Program => ("program", "Listing"),
        Kind::Wrong => ("program wrong", "Wrong on purpose"),
        Kind::LeetCode => ("leetcode", "For LeetCode"),
        Kind::Input => ("input", "Input"),
        Kind::Output => ("output", "Output"),
        Kind::Verdict => ("verdict-output", "cargo judge solution.rs"),
        Kind::Shell => ("typed", "Commands"),
        Kind::Markdown => ("typed", "Markdown"),
    };
    let text = fence.text()?;
    let mut label = format!("<b>{title}</b>");
    let mut files: Vec<String> =
        fence.includes.iter().map(Include::name).collect();
    files.dedup();
    if !fence.kind.follows() {
        label += &format!(" <span>{}</span>", files.join(" + "));
    }
    if matches!(fence.kind, Kind::Program | Kind::Wrong) {
        let code: String =
            form_urlencoded::byte_serialize(text.as_bytes()).collect();
        let href = format!("{PLAYGROUND}{code}").replace('&', "&amp;");
        label += &format!(r#" <a href="{href}">Open in the Playground</a>"#);
    }
    let fence = fenced(
        &fence.info,
        &if fence.includes.is_empty() { text } else { folded(fence)? },
    );
    Ok(format!(
        "<div class=\"block {class}\">{OPEN}<div class=\"label\">{label}</div>{CLOSE}\n\n{fence}\n\n</div>\n"
    ))
}
