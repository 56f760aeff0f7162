//! Brackets what a search may find but must not show in its preview: a hint or
//! an answer, and a figure's or a listing's labels, which make no sense out of
//! place.
//!
//! mdBook indexes hidden text too, so the brackets reach
//! theme/search/previews.js.

use crate::source::markdown;
use mdbook_markdown::pulldown_cmark::{Event, Tag};
use regex::{Captures, Regex};
use std::sync::LazyLock;

pub const OPEN: &str = "<div hidden>⟦</div>";
pub const CLOSE: &str = "<div hidden>⟧</div>";
/// An answer has its own, so that a result can say when its match is in one.
const OPEN_ANSWER: &str = "<div hidden>⟪</div>";
const CLOSE_ANSWER: &str = "<div hidden>⟫</div>";

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"<(/?details|/summary|figure|figcaption)( [^>]*)?>").unwrap()
});

/// `page` with its answers and drawings in brackets. A fold holds an answer
/// unless it has a class, such as `aside`.
pub fn bracketed(page: &str) -> String {
    // For each fold that is open here, whether it holds an answer.
    let mut folds = Vec::new();
    let mut bracket = |found: &Captures| {
        let tag = &found[0];
        let (before, after) = match &found[1] {
            "details" => {
                folds.push(!tag.contains("class="));
                ("", "")
            }
            "/summary" if folds.last() == Some(&true) => ("", OPEN_ANSWER),
            "/details" if folds.pop() == Some(true) => (CLOSE_ANSWER, ""),
            "figure" => ("", OPEN),
            "figcaption" => (CLOSE, ""),
            _ => ("", ""),
        };
        format!("{before}{tag}{after}")
    };

    let (mut done, mut copied) = (String::new(), 0);
    for (event, range) in markdown(page).into_offset_iter() {
        if matches!(event, Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_))
        {
            done += &page[copied..range.start];
            done += &TAG.replace_all(&page[range.clone()], &mut bracket);
            copied = range.end;
        }
    }
    done + &page[copied..]
}

#[test]
fn an_answer_is_bracketed_and_an_aside_or_code_is_not() {
    let fold = |class, open, close| {
        format!(
            "<details{class}><summary>A</summary>{open}\n\n\
             `</details>`\n\n{close}</details>\n"
        )
    };
    assert_eq!(
        bracketed(&fold("", "", "")),
        fold("", OPEN_ANSWER, CLOSE_ANSWER)
    );
    let aside = fold(" class=\"aside\"", "", "");
    assert_eq!(bracketed(&aside), aside);
}
