//! The languages that a solution is printed in.

use anyhow::{Result, ensure};
use itertools::Itertools;
use regex::Regex;
use std::sync::LazyLock;

/// The languages that an element is shown with, as in `data-only="java cpp"`.
static ONLY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"data-only="([^"]*)""#).unwrap());

/// A language that a reader may choose.
#[derive(PartialEq)]
pub struct Language {
    /// Its folder in examples/translations, and its name in the page's markup.
    pub id: &'static str,
    pub name: &'static str,
    pub extension: &'static str,
}

/// The language of every listing.
pub const RUST: Language =
    Language { id: "rust", name: "Rust", extension: "rs" };

/// The languages of a solution's translations, in the order of their tabs.
pub const TRANSLATED: [Language; 4] = [
    Language { id: "python", name: "Python", extension: "py" },
    Language { id: "java", name: "Java", extension: "java" },
    Language { id: "cpp", name: "C++", extension: "cpp" },
    Language { id: "javascript", name: "JavaScript", extension: "js" },
];

/// Fails if `html` keeps a note for a language that no reader can choose.
pub fn check_notes(html: &str) -> Result<()> {
    let ids = [RUST].iter().chain(&TRANSLATED).map(|it| it.id).collect_vec();
    for note in ONLY.captures_iter(html) {
        let named = note[1].split_whitespace().collect_vec();
        ensure!(
            !named.is_empty() && named.iter().all(|id| ids.contains(id)),
            "{} must name one or more of: {}",
            &note[0],
            ids.join(", ")
        );
    }
    Ok(())
}
