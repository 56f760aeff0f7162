//! The `{{#name arguments}}` that a chapter writes to ask for something.

use regex::Regex;
use std::{ops::Range, sync::LazyLock};

/// A directive, with the backslash that escapes it if there is one.
pub static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(\\?)\{\{\s*#(\w*)\s*([^}]*?)\s*\}\}").unwrap()
});

/// A `{{#name arguments}}` in the prose.
pub struct Directive {
    /// Where it stands in the chapter's text.
    pub range: Range<usize>,
    pub name: String,
    pub arguments: String,
}
