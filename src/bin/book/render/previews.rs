//! Brackets what a search may find but must not show in its preview: a fold,
//! which would give an answer away, and a figure's or a listing's labels, which
//! make no sense out of place.
//!
//! mdBook indexes hidden text too, so the brackets reach theme/search/previews.js.

use crate::source::markdown;
use mdbook_markdown::pulldown_cmark::{Event, Tag};

pub const OPEN: &str = "<div hidden>⟦</div>";
pub const CLOSE: &str = "<div hidden>⟧</div>";

/// `page` with its folds and drawings in brackets.
pub fn bracketed(page: &str) -> String {
    let html: Vec<_> = markdown(page)
        .into_offset_iter()
        .filter(|(event, _)| {
            matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_))
        })
        .map(|(_, range)| range)
        .collect();

    let mut page = page.to_owned();
    for range in html.into_iter().rev() {
        let mut text = page[range.clone()].to_owned();
        for tag in ["</summary>", "<figure>"] {
            text = text.replace(tag, &format!("{tag}{OPEN}"));
        }
        for tag in ["</details>", "<figcaption>"] {
            text = text.replace(tag, &format!("{CLOSE}{tag}"));
        }
        page.replace_range(range, &text);
    }
    page
}
