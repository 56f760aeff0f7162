//! Links to the book's repository, if `git-repository-url` says where it is.

use super::escaped;
use crate::source::settings;
use anyhow::Result;

/// What `{{#repository}}` stands for.
pub fn phrase() -> Result<String> {
    Ok(match settings::repository()? {
        Some(address) => format!("the book's repository, <{address}>"),
        None => "the book's repository".to_owned(),
    })
}

/// The name of one of the book's files, as a link to it if that can be.
pub fn file(name: &str) -> Result<String> {
    let Some(address) = settings::repository()? else {
        return Ok(name.to_owned());
    };
    // The address may name a branch already, and a folder in it.
    let branch = if address.contains("/tree/") { "" } else { "/blob/HEAD" };
    let href = escaped(&format!("{address}{branch}/{name}"));
    Ok(format!(r#"<a href="{href}">{name}</a>"#))
}
