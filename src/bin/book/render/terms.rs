//! Gives each term an anchor where it is defined, for the Glossary to link to.
//!
//! A term is up to three words in italics or bold: the first `*game tree*` of a
//! chapter gets the id `term-game-tree`.

use crate::source::markdown;
use itertools::Itertools;
use mdbook_markdown::pulldown_cmark::{Event, Tag};
use regex::Regex;
use std::sync::LazyLock;

static TERM: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^\*+([A-Za-z]+([\s-][A-Za-z]+){0,2})\*+$").unwrap()
});

/// `page` with its terms' anchors.
pub fn anchored(page: &str) -> String {
    let terms: Vec<_> = markdown(page)
        .into_offset_iter()
        .filter_map(|(event, range)| {
            let tag = match event {
                Event::Start(Tag::Emphasis) => "em",
                Event::Start(Tag::Strong) => "strong",
                _ => return None,
            };
            let words = TERM.captures(&page[range.clone()])?.get(1)?.as_str();
            let id = words.to_lowercase().split_whitespace().join("-");
            Some((id, tag, words, range))
        })
        .unique_by(|(id, ..)| id.clone())
        .collect();

    let mut page = page.to_owned();
    for (id, tag, words, range) in terms.into_iter().rev() {
        let element = format!("<{tag} id=\"term-{id}\">{words}</{tag}>");
        page.replace_range(range, &element);
    }
    page
}

#[test]
fn only_the_first_use_of_a_term_gets_an_anchor() {
    assert_eq!(
        anchored("A *Game\ntree*, `*code*`, *a game tree is big*, *game tree*"),
        "A <em id=\"term-game-tree\">Game\ntree</em>, `*code*`, \
         *a game tree is big*, *game tree*"
    );
}
