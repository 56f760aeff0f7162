//! Reads the book's source. Nothing here runs a listing or writes a page.

#[path = "../../../../benches/cases/mod.rs"]
#[expect(dead_code, reason = "only the benchmarks call the solvers")]
pub mod cases;
pub mod chapter;
pub mod directive;
pub mod fence;
pub mod include;
pub mod listing;
pub mod prose;
pub mod results;
pub mod settings;
pub mod summary;

use mdbook_markdown::pulldown_cmark::Parser;
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};

/// Parses Markdown as mdBook does.
pub fn markdown(text: &str) -> Parser<'_> {
    new_cmark_parser(text, &MarkdownOptions::default())
}
