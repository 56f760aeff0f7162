//! Reads the book's source. Nothing here runs a listing or writes a page.

#[path = "../../../../benches/cases/mod.rs"]
#[expect(dead_code, reason = "only the benchmarks call the solvers")]
pub mod cases;
pub mod chapter;
pub mod directive;
pub mod fence;
pub mod functions;
pub mod html;
pub mod include;
pub mod language;
pub mod listing;
pub mod prose;
pub mod results;
pub mod settings;
pub mod submission;
pub mod summary;
mod suspects;
pub mod translation;
pub mod workbench;

use mdbook_markdown::pulldown_cmark::{Options, Parser};

/// Parses Markdown as mdBook does, and the formulas that KaTeX takes first.
pub fn markdown(text: &str) -> Parser<'_> {
    let options = Options::ENABLE_TABLES
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_HEADING_ATTRIBUTES
        | Options::ENABLE_DEFINITION_LIST
        | Options::ENABLE_GFM
        | Options::ENABLE_MATH;
    Parser::new_ext(text, options)
}
