//! Finds a listing's file in each other language.

use super::fence::{Fence, Kind};
use super::{include::Include, language::TRANSLATED, listing::example};
use anyhow::{Result, bail, ensure};
use std::path::Path;
use stone_game::drivers::{Language, java::JAVA, python::PYTHON};

/// The folder that has a folder of translations for each language.
const FOLDER: &str = "examples/translations";

/// What a listing shows to the readers of one language.
pub struct Translation {
    /// The language that they have chosen.
    pub tab: &'static Language,
    /// The language of the file: the same, unless Java stands in for it.
    pub language: &'static Language,
    pub file: Include,
}

/// The translations of the listing `code`: all four, or none.
pub fn find(code: &Fence) -> Result<Vec<Translation>> {
    let name = example(code)?.path.file_name().unwrap_or_default();
    let all = TRANSLATED.map(|tab| {
        let shows_java = code.java_for_python && tab.id == PYTHON.id;
        let language = if shows_java { &JAVA } else { tab };
        let folder = Path::new(FOLDER).join(language.id);
        let path = folder.join(name).with_extension(language.extension);
        let file = Include { path, anchor: None, folded: false };
        Translation { tab, language, file }
    });
    let exists = |it: &Translation| it.file.path.exists();
    let is_promised = code.solves.is_some() || code.java_for_python;
    if !is_promised && !all.iter().any(exists) {
        return Ok(Vec::new());
    }
    if let Some(missing) = all.iter().find(|it| !exists(it)) {
        bail!(
            "{} is missing: a translated listing needs every language",
            missing.file.name()
        );
    }
    ensure!(
        code.kind != Kind::LeetCode || code.solves.is_some(),
        "only the judge can check these translations: end the fence's mark \
         with `,solves=PROBLEM`"
    );
    Ok(all.into())
}
