//! Works out a file's language, its shape and its game.

use super::{Function, LANGUAGES, Language, Outline, pattern};
use crate::games::{Game, METHODS};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use std::{ffi::OsString, fs, path::Path};

/// What is to be judged.
pub struct Solution {
    /// Its name in a verdict.
    pub name: String,
    /// Where its code is.
    pub origin: Origin,
    /// The function to call, or `None` for a whole program.
    pub function: Option<Function>,
    /// Its game, or `None` if only a program's answers can tell.
    pub game: Option<Game>,
}

/// Where a solution's code is.
pub enum Origin {
    /// In a file, which the judge builds.
    File(&'static Language, Outline),
    /// Behind a command.
    Command(Vec<OsString>),
}

impl Solution {
    /// The whole program that `words` start.
    pub fn command(words: Vec<OsString>, game: Option<Game>) -> Solution {
        let name = words.iter().map(|word| word.to_string_lossy()).join(" ");
        Solution { name, origin: Origin::Command(words), function: None, game }
    }

    /// The solution in a file. `game` overrides the guess.
    pub fn read(path: &Path, game: Option<Game>) -> Result<Solution> {
        let bytes = fs::read(path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        let text = String::from_utf8_lossy(&bytes);
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let name = path.file_name().unwrap_or_default().display().to_string();
        if text.contains('\0') {
            bail!(
                "{name} is not text in UTF-8.\nSave it as UTF-8, or if it is \
                 a built program, give it after `--`."
            );
        }
        let Some(language) = language(path, &text) else {
            bail!(
                "cannot tell the language of {name}.\nIts name should end in \
                 one of .{}.\nA whole program in any other language is judged \
                 by its command, as in\n    stone-judge -- ruby deque.rb",
                LANGUAGES.map(|language| language.extensions[0]).join(", .")
            );
        };
        let outline = Outline::new(text, language);
        let Some((function, game)) = shape(&outline, game) else {
            bail!(
                "{name} has nothing that can be judged. It needs one of \
                 these:\n  - a LeetCode method, in snake case for Rust:\n    \
                 {}\n  - a function `margin`, which takes the piles\n  - a \
                 whole program, which reads a count and then the piles\nIf it \
                 is a whole program, add `--game atcoder` or `--game cses`.",
                METHODS.iter().rev().map(|(_, names)| names[0]).join(", ")
            );
        };
        let origin = Origin::File(language, outline);
        Ok(Solution { name, origin, function, game })
    }

    /// The same method in an older language, if it may be meant for that.
    pub fn older(&self) -> Option<Solution> {
        let Origin::File(language, outline) = &self.origin else { return None };
        let (_, older) =
            language.older.filter(|(sign, _)| outline.has(sign))?;
        Some(Solution {
            name: self.name.clone(),
            origin: Origin::File(older, outline.clone()),
            function: Some(self.function.clone()?),
            game: self.game,
        })
    }

    /// Its language, unless it is a command.
    pub fn language(&self) -> Option<&'static Language> {
        match self.origin {
            Origin::File(language, _) => Some(language),
            Origin::Command(_) => None,
        }
    }

    /// Whether it is a function `margin`, which no judge takes as it stands.
    pub fn is_plain(&self) -> bool {
        self.function.as_ref().is_some_and(|function| function.name == "margin")
    }
}

/// The language by the name's ending, or by the text if that says nothing.
fn language(path: &Path, text: &str) -> Option<&'static Language> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let ending = ending.to_lowercase();
    let says_nothing = ending == "txt"
        || !ending.starts_with(char::is_alphabetic)
        || ending.len() > 7;
    LANGUAGES.into_iter().find(|language| {
        language.extensions.contains(&&*ending)
            || says_nothing && pattern(language.telltale).is_match(text)
    })
}

/// The function to call, if the file is not a whole program, and the game.
fn shape(
    outline: &Outline,
    chosen: Option<Game>,
) -> Option<(Option<Function>, Option<Game>)> {
    let method = |(game, names): &(Game, &[&str])| {
        Some((Some(outline.function(names)?), chosen.or(Some(*game))))
    };
    let any_method = || METHODS.iter().find_map(method);
    let margin = || method(&(Game::Book, &["margin"]));
    let program = || outline.reads_input().then_some((None, chosen));
    match chosen {
        None => any_method().or_else(program).or_else(margin),
        Some(game) if game.takes_a_program() => {
            let found = program().or_else(margin).or_else(any_method);
            found.or(Some((None, chosen)))
        }
        Some(game) => {
            let own = METHODS.iter().find(|(other, _)| *other == game);
            let own = own.and_then(method);
            own.or_else(margin).or_else(any_method).or_else(program)
        }
    }
}
