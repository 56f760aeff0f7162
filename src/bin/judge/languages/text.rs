//! Reads a file's text, and works out its language.

use super::{LANGUAGES, Language, Source, entry};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::{fs::File, io::Read, path::Path};
use stone_game::problems::PROBLEMS;

/// A larger file is refused. CSES and AtCoder take far less.
const MOST_BYTES: u64 = 1 << 20;

/// Languages whose methods the judge cannot call, by their files' endings.
const OTHER_LANGUAGES: [(&str, &str); 12] = [
    ("c", "C"),
    ("cs", "C#"),
    ("dart", "Dart"),
    ("ex", "Elixir"),
    ("go", "Go"),
    ("hs", "Haskell"),
    ("kt", "Kotlin"),
    ("php", "PHP"),
    ("rb", "Ruby"),
    ("scala", "Scala"),
    ("swift", "Swift"),
    ("ts", "TypeScript"),
];

/// The endings of what a compiler leaves behind.
const BY_PRODUCTS: [&str; 8] =
    ["class", "d", "o", "obj", "pdb", "pyc", "rlib", "rmeta"];

/// The endings of notes and data, though code may have been pasted into them.
const NOTES: [&str; 14] = [
    "", "ans", "csv", "in", "json", "lock", "log", "md", "out", "rst", "toml",
    "txt", "yaml", "yml",
];

/// Whether a file in a folder deserves a verdict. When in doubt it does, so
/// that an archive or a picture of a solution is not passed over.
pub fn may_be_a_solution(path: &Path) -> bool {
    let ending = ending(path);
    if !NOTES.contains(&&*ending) {
        return !BY_PRODUCTS.contains(&&*ending);
    }
    let Ok(text) = text_of(path) else { return true };
    let methods = PROBLEMS.iter().flat_map(|problem| problem.methods);
    let mut calls = methods.map(|method| format!("{method}("));
    calls.any(|it| text.contains(&it))
        || unfenced(text).is_ok_and(|code| by_parsing(&code).is_ok())
}

fn text_of(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
        .context("it cannot be read")?;
    ensure!(
        bytes.len() as u64 <= MOST_BYTES,
        "it is larger than 1 MB, which is the most that the judge reads."
    );
    let text = as_typed(&encoding_rs::UTF_8.decode(&bytes).0);
    ensure!(
        !text.contains('\0'),
        "it is not text in UTF-8. Unpack it or save it as UTF-8, or if it is a \
         built program, give it after `--`."
    );
    Ok(text)
}

/// The source code in a file.
pub fn read(path: &Path) -> Result<Source> {
    let (text, ending) = (text_of(path)?, ending(path));
    if let Some(name) = other_language(&ending) {
        bail!(
            "methods in {name} are not supported, only those in {}.\nA whole \
             program in any language is judged by the command that runs it, \
             as in\n    stone-judge -- ruby deque.rb",
            LANGUAGES.map(|language| language.name).join(", ")
        );
    }
    match by_ending(&ending) {
        Some(language) if !is_fence(text.trim_start()) => {
            Source::new(language, text)
        }
        Some(language) => Source::new(language, unfenced(text)?),
        None => by_parsing(&unfenced(text)?),
    }
}

/// `text`, without the line endings and the invisible characters that it picks
/// up from an editor or a web page.
fn as_typed(text: &str) -> String {
    let is_an_odd_space = |c: char| c.is_whitespace() && !c.is_ascii();
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    text.replace(is_an_odd_space, " ").replace(['\u{200b}', '\u{feff}'], "")
}

fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// What is inside a Markdown fence, on the same lines, if there is one.
fn unfenced(text: String) -> Result<String> {
    match text.lines().positions(is_fence).collect_vec()[..] {
        [] => Ok(text),
        [open, close] => {
            let code = text.lines().take(close).skip(open + 1).join("\n");
            Ok("\n".repeat(open + 1) + &code)
        }
        _ => bail!(
            "it has Markdown fences (```), but not just one block of code. \
             Save the solution in a file of its own."
        ),
    }
}

/// `text` in the language that makes the most sense of it.
fn by_parsing(text: &str) -> Result<Source> {
    let sources = LANGUAGES.map(|language| Source::new(language, text.into()));
    let runnable = sources
        .into_iter()
        .collect::<Result<Vec<_>>>()?
        .into_iter()
        .filter(|source| !matches!(entry::find(source, None), Ok(None)));
    let best = runnable.min_set_by_key(|source| source.flaws);
    best.into_iter().exactly_one().ok().with_context(|| {
        format!(
            "its language is not clear. Its name should end in one of .{}.\nA \
             whole program in any other language is judged by the command \
             that runs it, as in\n    stone-judge -- ruby deque.rb",
            LANGUAGES.map(|language| language.extensions[0]).join(", .")
        )
    })
}

/// The ending of a file's name, without a `.txt` that was added to a language's.
fn ending(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    match name.to_lowercase().split('.').collect_vec()[..] {
        [_, .., inner, "txt"]
            if by_ending(inner).is_some()
                || other_language(inner).is_some() =>
        {
            inner.into()
        }
        [_, .., last] => last.into(),
        _ => String::new(),
    }
}

fn by_ending(ending: &str) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&ending))
}

fn other_language(ending: &str) -> Option<&'static str> {
    OTHER_LANGUAGES.iter().find(|it| it.0 == ending).map(|it| it.1)
}
