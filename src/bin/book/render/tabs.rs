//! Puts a listing and its translations together, for theme/listing.

use super::previews::{CLOSE, OPEN};
use super::{Edit, block};
use crate::source::listing::Listing;
use anyhow::Result;
use stone_game::drivers::{Language, rust::RUST};

/// The edits that make `listing` the first of five panels, if it is translated.
/// A link can lead to one that solves a problem, as `#solution-PROBLEM`.
pub fn edits(listing: &Listing) -> Result<Vec<Edit>> {
    if listing.translations.is_empty() {
        return Ok(Vec::new());
    }
    let id = match &listing.code.solves {
        Some(solves) => format!(r#" id="solution-{}""#, solves.problem),
        None => String::new(),
    };
    let before = format!(
        r#"<div class="translated"{id}><div class="tabs"></div>{}"#,
        panel(&RUST)
    );
    // A search finds a name in any language, but previews only the Rust.
    let mut after = format!("</div>{OPEN}");
    for translation in &listing.translations {
        let block = block::translation(listing.code, translation)?;
        after += &format!("{}{block}</div>", panel(translation.tab));
    }
    after += &format!("{CLOSE}</div>\n");
    let (start, end) = (listing.range.start, listing.range.end);
    Ok(vec![(start..start, before), (end..end, after)])
}

fn panel(Language { id, name, .. }: &Language) -> String {
    format!(r#"<div data-only="{id}" data-name="{name}">"#)
}
