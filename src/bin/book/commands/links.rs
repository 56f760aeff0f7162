//! Finds dead internal links in the built book.

use crate::source::{html, settings};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;

#[derive(Default)]
struct Page {
    ids: Vec<String>,
    links: Vec<String>,
}

fn read_page(text: &str) -> Result<Page> {
    let mut page = Page::default();
    for tag in html::tags(text)? {
        for (name, value) in tag.attributes {
            match &*name {
                "id" => page.ids.push(value),
                "href" | "src" if tag.name != "base" => page.links.push(value),
                _ => {}
            }
        }
    }
    Ok(page)
}

/// Fails unless each link in the built book leads to a file, and to an id in it.
pub fn check() -> Result<()> {
    let book = &settings::load()?.build.build_dir;
    let mut pages = BTreeMap::new();
    for entry in fs::read_dir(book)
        .with_context(|| format!("cannot read {}", book.display()))?
    {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.ends_with(".html") {
            let page = read_page(&fs::read_to_string(book.join(&name))?)?;
            pages.insert(name, page);
        }
    }
    let mut dead = Vec::new();
    for (name, page) in &pages {
        for link in page.links.iter().filter(|link| !link.contains(':')) {
            let (file, id) = link.split_once('#').unwrap_or((link, ""));
            let file = if file.is_empty() {
                name
            } else {
                file.trim_start_matches("./")
            };
            let alive = match pages.get(file) {
                Some(target) => {
                    id.is_empty() || target.ids.iter().any(|i| i == id)
                }
                // A link that climbs out of the book dies once that is moved.
                None => {
                    !file.starts_with(['.', '/']) && book.join(file).is_file()
                }
            };
            if !alive {
                dead.push(format!(
                    "{}: dead link to {link}",
                    book.join(name).display()
                ));
            }
        }
    }
    ensure!(dead.is_empty(), dead.join("\nerror: "));
    Ok(())
}
