//! Finds the tags in a piece of HTML.

use anyhow::Result;
use std::collections::BTreeMap;

/// An element's opening tag.
pub struct Tag {
    pub name: String,
    /// As they are written. One with no value has an empty one.
    pub attributes: BTreeMap<String, String>,
}

/// The opening tags in `html`, in order.
pub fn tags(html: &str) -> Result<Vec<Tag>> {
    let document = tl::parse(html, tl::ParserOptions::default())?;
    let found = document.nodes().iter().filter_map(tl::Node::as_tag);
    let read = |tag: &tl::HTMLTag| Tag {
        name: tag.name().as_utf8_str().into(),
        attributes: (tag.attributes().iter())
            .map(|(name, value)| {
                (name.into(), value.unwrap_or_default().into())
            })
            .collect(),
    };
    Ok(found.map(read).collect())
}
