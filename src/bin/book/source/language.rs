//! The languages that a listing is printed in.

use anyhow::{Result, ensure};
use itertools::Itertools;
use regex::Regex;
use std::sync::LazyLock;
use stone_game::drivers::{LANGUAGES, Language, cpp::CPP, java::JAVA};
use stone_game::drivers::{javascript::JAVASCRIPT, python::PYTHON};

/// The languages that an element is shown with, as in `data-only="java cpp"`.
static ONLY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"data-only="([^"]*)""#).unwrap());

/// The languages of a listing's translations, in the order of their tabs.
pub static TRANSLATED: [&Language; 4] = [&PYTHON, &JAVA, &CPP, &JAVASCRIPT];

/// Fails if `html` keeps a note for a language that no reader can choose.
pub fn check_notes(html: &str) -> Result<()> {
    let ids = LANGUAGES.map(|it| it.id);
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
