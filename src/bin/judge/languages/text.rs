//! Reads a file's text, and works out its language.

use super::{LANGUAGES, Language, Source, entry};
use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use std::{fs, path::Path};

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

/// Whether the file's name says that it is source code, in any language.
pub fn is_source(path: &Path) -> bool {
    let ending = ending(path);
    by_ending(&ending).is_some() || other_language(&ending).is_some()
}

/// The source code in a file.
pub fn read(path: &Path) -> Result<Source> {
    let bytes = fs::read(path).context("it cannot be read")?;
    let text = as_typed(&encoding_rs::UTF_8.decode(&bytes).0);
    ensure!(
        !text.contains('\0'),
        "it is not text in UTF-8. Save it as UTF-8, or if it is a built \
         program, give it after `--`."
    );
    let ending = ending(path);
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
            Ok(Source::new(language, text))
        }
        Some(language) => Ok(Source::new(language, unfenced(text)?)),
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

fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

fn by_ending(ending: &str) -> Option<&'static Language> {
    LANGUAGES.into_iter().find(|language| language.extensions.contains(&ending))
}

fn other_language(ending: &str) -> Option<&'static str> {
    OTHER_LANGUAGES.iter().find(|it| it.0 == ending).map(|it| it.1)
}
