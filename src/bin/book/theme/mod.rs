//! Joins the theme's many small files into a few, so that a page makes few
//! requests. Git ignores all that is written here.
//!
//! Every page gets one stylesheet, and one script with the features that it
//! has. `theme/head.hbs`, which mdBook puts into each page, says which script.

mod fonts;
mod scripts;

use anyhow::{Context, Result};
use itertools::Itertools;
use mdbook_preprocessor::parse_input;
use scripts::Script;
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::{fs, io, io::Write};

/// Which pages run the scripts of a folder.
enum Pages {
    All,
    /// Those with an element of this class.
    With(&'static str),
    /// A script there runs only where another uses it.
    None,
}

/// The folders of `theme/`, in the order in which their scripts run.
const SCRIPTS: [(&str, Pages); 7] = [
    ("search", Pages::All),
    ("widget", Pages::None),
    ("board", Pages::With("board")),
    ("trace", Pages::With("trace")),
    ("workbench", Pages::With("workbench")),
    ("page", Pages::All),
    ("print", Pages::All),
];

/// The folders of `theme/`. The styles of a later one win.
const STYLES: [&str; 7] =
    ["page", "widget", "board", "trace", "workbench", "search", "print"];

/// Where the joined scripts go, among the chapters, so that mdBook copies them.
const FOLDER: &str = "scripts";

/// As a preprocessor: writes the files, and hands the book back as it came.
pub fn preprocess() -> Result<()> {
    let (context, book) = parse_input(io::stdin().lock())?;
    let pages = book.chapters().filter_map(|chapter| {
        Some((chapter.path.clone()?, chapter.content.clone()))
    });
    fonts::provide()?;
    join(&context.config.book.src, &pages.collect_vec())?;
    Ok(io::stdout().write_all(&serde_json::to_vec(&book)?)?)
}

/// Writes the stylesheet, and the scripts for `pages`: each is the path of a
/// chapter within `source`, and its text.
fn join(source: &Path, pages: &[(PathBuf, String)]) -> Result<()> {
    let mut styles = String::new();
    for folder in STYLES {
        styles.extend(files(folder, "css")?.into_iter().map(|(_, text)| text));
    }
    write(Path::new("theme/joined.css"), &styles)?;

    let mut scripts = Vec::new();
    for (folder, _) in SCRIPTS {
        for (path, text) in files(folder, "js")? {
            scripts.push(Script { folder, path, text });
        }
    }
    let mut joined = BTreeMap::new();
    let mut tag_for = |html: &str| -> Result<String> {
        let text = scripts::joined(&scripts, &folders_for(html))?;
        let name = format!("{}.js", short_hash(&text));
        let address = format!("{{{{ path_to_root }}}}{FOLDER}/{name}");
        joined.insert(source.join(FOLDER).join(name), text);
        Ok(format!("<script defer src=\"{address}\"></script>"))
    };

    let whole_book = pages.iter().map(|(_, html)| html).join("");
    let mut branches = vec![
        "{{#if is_toc_html}}".to_owned(),
        format!("{{{{else if is_print}}}}{}", tag_for(&whole_book)?),
    ];
    // index.html is a copy of the first chapter.
    let index = pages.first().map(|(_, html)| (Path::new("index.md"), html));
    let chapters = pages.iter().map(|(path, html)| (path.as_path(), html));
    for (path, html) in index.into_iter().chain(chapters) {
        let is_this_page = format!("(eq path \"{}\")", path.display());
        let tag = tag_for(html)?;
        branches.push(format!("{{{{else if {is_this_page}}}}}{tag}"));
    }
    branches.push(format!("{{{{else}}}}{}{{{{/if}}}}\n", tag_for("")?));
    write(Path::new("theme/head.hbs"), &branches.join("\n"))?;
    replace_folder(&source.join(FOLDER), &joined)
}

/// The folders whose scripts a page runs, given its markup.
fn folders_for(html: &str) -> Vec<&'static str> {
    let attributes = html.split("class=\"").skip(1);
    let classes: HashSet<&str> = attributes
        .flat_map(|rest| rest.split('"').next().unwrap_or("").split(' '))
        .collect();
    let is_wanted = |pages: &Pages| match pages {
        Pages::All => true,
        Pages::With(class) => classes.contains(class),
        Pages::None => false,
    };
    let wanted = SCRIPTS.iter().filter(|(_, pages)| is_wanted(pages));
    wanted.map(|(folder, _)| *folder).collect()
}

/// Names a script by its text, so that a browser never keeps a stale one.
fn short_hash(text: &str) -> String {
    let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(text);
    format!("{hash:016x}")
}

/// The paths and texts of a theme folder's files of one kind, by name.
fn files(folder: &str, extension: &str) -> Result<Vec<(PathBuf, String)>> {
    let folder = Path::new("theme").join(folder);
    let paths = paths_in(&folder)
        .with_context(|| format!("cannot read {}", folder.display()))?;
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        Ok((path, text))
    };
    let is_of_kind =
        |path: &PathBuf| path.extension() == Some(extension.as_ref());
    paths.into_iter().filter(is_of_kind).sorted().map(read).collect()
}

fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    fs::read_dir(folder)?.map_ok(|entry| entry.path()).collect()
}

/// Makes `files` all that `folder` holds.
fn replace_folder(
    folder: &Path,
    files: &BTreeMap<PathBuf, String>,
) -> Result<()> {
    fs::create_dir_all(folder)?;
    for path in paths_in(folder)? {
        if !files.contains_key(&path) {
            fs::remove_file(path)?;
        }
    }
    files.iter().try_for_each(|(path, text)| write(path, text))
}

/// Leaves an unchanged file alone, so that a build never sets off another.
fn write(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).is_ok_and(|old| old == text) {
        return Ok(());
    }
    fs::write(path, text)
        .with_context(|| format!("cannot write {}", path.display()))
}

#[test]
fn a_page_runs_only_the_features_that_it_has() {
    assert_eq!(folders_for("<p>a board</p>"), ["search", "page", "print"]);
    assert_eq!(
        folders_for("<p class=\"boards\"><div class=\"wide trace\">"),
        ["search", "trace", "page", "print"]
    );
}
