//! Puts a solution and its translations together, for theme/listing.

use super::previews::{CLOSE, OPEN};
use super::{Edit, block};
use crate::source::listing::Listing;
use anyhow::Result;
use stone_game::drivers::{Language, rust::RUST};

/// The edits that make `listing` the first of five panels, if it is translated.
/// What it reads and prints stays with the Rust. A link can lead to the whole, as
/// `#solution-PROBLEM`.
pub fn edits(listing: &Listing) -> Result<Vec<Edit>> {
    let Some(solves) = &listing.code.solves else { return Ok(Vec::new()) };
    let id = format!("solution-{}", solves.problem);
    let before = format!(
        r#"<div class="translated" id="{id}"><div class="tabs"></div>{}"#,
        panel(&RUST)
    );
    // A search finds a name in any language, but previews only the Rust.
    let mut after = format!("</div>{OPEN}");
    for (language, file) in &listing.translations {
        let block = block::translation(listing.code.kind, language, file)?;
        after += &format!("{}{block}</div>", panel(language));
    }
    after += &format!("{CLOSE}</div>\n");
    let (start, end) = (listing.range.start, listing.range.end);
    Ok(vec![(start..start, before), (end..end, after)])
}

fn panel(Language { id, name, .. }: &Language) -> String {
    format!(r#"<div data-only="{id}" data-name="{name}">"#)
}
