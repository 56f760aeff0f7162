//! Gives each page a script with only the features that it has.
//!
//! mdBook puts `theme/head.hbs` into every page. It is written here, with a
//! branch for each page that names its script.

use super::files;
use super::order::{Script, joined};
use anyhow::Result;
use itertools::Itertools;
use mdbook_preprocessor::book::Book;
use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

/// Which pages run the scripts of a folder.
enum Pages {
    All,
    /// Those with an element of this class.
    With(&'static str),
    /// A script there runs only where another uses it.
    None,
}

/// The folders of `theme/`, in the order in which their scripts run.
const FEATURES: [(&str, Pages); 8] = [
    ("search", Pages::All),
    ("widget", Pages::None),
    ("board", Pages::With("board")),
    ("trace", Pages::With("trace")),
    ("workbench", Pages::With("workbench")),
    ("listing", Pages::With("translated")),
    ("page", Pages::All),
    ("print", Pages::All),
];

/// A page's script waits for mdBook's own, which take seconds on a slow line.
/// The book opens with a game, so this feature has a script that does not wait.
const EARLY: &str = "board";

/// Where the joined scripts go, among the chapters, so that mdBook copies them.
const FOLDER: &str = "scripts";

/// Writes the scripts of `book`, whose chapters are in the folder `source`.
pub fn attach(book: &mut Book, source: &Path) -> Result<()> {
    let mut scripts = Scripts::read()?;
    let early = scripts.early()?;
    let whole_book = book.chapters().map(|chapter| &chapter.content).join("");
    let all = scripts.join(&features_of(&whole_book))?;
    let plain = scripts.join(&features_of(""))?;

    let mut head = "{{#if is_toc_html}}\n{{else if is_print}}".to_owned();
    head += &format!("<script defer id=\"whole-book\" src=\"{all}\"></script>");
    for (index, chapter) in book.chapters().enumerate() {
        let Some(path) = &chapter.path else { continue };
        let mut features = features_of(&chapter.content);
        let mut tags = String::new();
        if features.contains(&EARLY) {
            features.retain(|feature| *feature != EARLY);
            tags += &format!("<link rel=preload as=script href=\"{early}\">");
        }
        tags += &deferred(&scripts.join(&features)?);
        head += &branch(path, &tags);
        // index.html is a copy of the first chapter.
        if index == 0 {
            head += &branch(Path::new("index.md"), &tags);
        }
    }
    head += &["\n{{else}}", &deferred(&plain), "{{/if}}\n"].concat();

    book.for_each_chapter_mut(|chapter| {
        if features_of(&chapter.content).contains(&EARLY) {
            chapter.content +=
                &format!("\n\n<script src=\"{early}\"></script>\n");
        }
    });
    files::write(Path::new("theme/head.hbs"), &head)?;
    files::replace_folder(&source.join(FOLDER), &scripts.joined)
}

fn deferred(address: &str) -> String {
    format!("<script defer src=\"{address}\"></script>")
}

/// Handlebars for "on the page of this chapter, write these tags".
fn branch(chapter: &Path, tags: &str) -> String {
    let is_this_page = format!("(eq path \"{}\")", chapter.display());
    ["\n{{else if ", &is_this_page, "}}", tags].concat()
}

/// The folders whose scripts a page runs, given its markup.
fn features_of(html: &str) -> Vec<&'static str> {
    let attributes = html.split("class=\"").skip(1);
    let classes: Vec<&str> = attributes
        .flat_map(|rest| rest.split('"').next().unwrap_or("").split(' '))
        .collect();
    let is_wanted = |pages: &Pages| match pages {
        Pages::All => true,
        Pages::With(class) => classes.contains(class),
        Pages::None => false,
    };
    let wanted = FEATURES.iter().filter(|(_, pages)| is_wanted(pages));
    wanted.map(|(folder, _)| *folder).collect()
}

/// The theme's scripts, and the files that have been joined from them.
struct Scripts {
    sources: Vec<Script>,
    joined: BTreeMap<PathBuf, String>,
}

impl Scripts {
    fn read() -> Result<Scripts> {
        let mut sources = Vec::new();
        for (folder, _) in FEATURES {
            for (path, text) in files::of_theme(folder, "js")? {
                sources.push(Script::new(folder, path, text));
            }
        }
        Ok(Scripts { sources, joined: BTreeMap::new() })
    }

    /// The address of a script that holds `features`.
    fn join(&mut self, features: &[&str]) -> Result<String> {
        Ok(self.add(joined(&self.sources, features)?))
    }

    /// The address of the early script. The one-page book repeats its tag with
    /// each chapter, and has the feature already, so there it does nothing.
    fn early(&mut self) -> Result<String> {
        let text = joined(&self.sources, &[EARLY])?;
        let is_a_chapter = "!document.getElementById(\"whole-book\")";
        Ok(self.add(format!("if ({is_a_chapter}) {{\n{text}}}\n")))
    }

    /// Names a script by its text, so that a browser never keeps a stale one.
    fn add(&mut self, text: String) -> String {
        let hash =
            BuildHasherDefault::<DefaultHasher>::default().hash_one(&text);
        let name = format!("{hash:016x}.js");
        self.joined.insert(PathBuf::from(&name), text);
        format!("{FOLDER}/{name}")
    }
}

#[test]
fn a_page_runs_only_the_features_that_it_has() {
    assert_eq!(features_of("<p>a board</p>"), ["search", "page", "print"]);
    assert_eq!(
        features_of("<p class=\"boards\"><div class=\"wide trace\">"),
        ["search", "trace", "page", "print"]
    );
}
