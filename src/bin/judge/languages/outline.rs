//! As much of a file's structure as the judge needs: what it defines, where.

use super::{Language, pattern};
use itertools::Itertools;

/// A source file.
#[derive(Clone)]
pub struct Outline {
    /// Its text.
    pub text: String,
    /// The same, byte for byte, with spaces for its comments and strings.
    code: String,
    language: &'static Language,
}

/// A function that a file defines.
#[derive(Clone)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// The classes and modules around it, from the outermost.
    pub owners: Vec<String>,
    /// Whether the innermost of those is a class.
    pub in_class: bool,
}

impl Outline {
    /// The outline of `text`.
    pub fn new(text: String, language: &'static Language) -> Outline {
        let blank = |prose: &regex::Captures| " ".repeat(prose[0].len());
        let code = pattern(language.prose).replace_all(&text, blank).into();
        Outline { text, code, language }
    }

    /// Whether the code, apart from its comments and strings, matches.
    pub fn has(&self, wanted: &str) -> bool {
        pattern(wanted).is_match(&self.code)
    }

    /// Whether it reads standard input, as a whole program does.
    pub fn reads_input(&self) -> bool {
        self.has(self.language.input)
    }

    /// The function with one of `names`. Of several, it is the one in
    /// `Solution`, or else the outermost.
    pub fn function(&self, names: &[&str]) -> Option<Function> {
        let definition = pattern(self.language.definition);
        let named = definition
            .captures_iter(&self.code)
            .filter_map(|found| found.iter().skip(1).flatten().next())
            .filter(|name| names.contains(&name.as_str()));
        let functions = named.map(|name| {
            let blocks = self.blocks_around(name.start());
            let owner = pattern(
                r"(?-u)\b(class|struct|impl|mod|namespace)\s+(?:\w+\s+for\s+)?(?:\w+::)*(\w+)",
            );
            let owners = blocks.iter().filter_map(|head| owner.captures(head));
            let owners = owners.collect_vec();
            let function = Function {
                name: name.as_str().into(),
                in_class: owners.last().is_some_and(|owner| {
                    matches!(&owner[1], "class" | "struct")
                }),
                owners: owners.iter().map(|owner| owner[2].into()).collect(),
            };
            ((function.owners != ["Solution"], blocks.len()), function)
        });
        functions.min_by_key(|(rank, _)| *rank).map(|(_, function)| function)
    }

    /// The text, with each match of a pattern outside all braces replaced.
    pub fn edit(&self, from: &str, to: &str) -> Outline {
        let mut text = self.text.clone();
        let from = pattern(from);
        for found in from.find_iter(&self.code).collect_vec().iter().rev() {
            if self.blocks_around(found.start()).is_empty() {
                let breaks = self.text[found.range()].matches('\n').join("");
                text.replace_range(found.range(), &format!("{to}{breaks}"));
            }
        }
        Outline::new(text, self.language)
    }

    /// The words before each `{` that is still open at `place`.
    fn blocks_around(&self, place: usize) -> Vec<&str> {
        let mut blocks = Vec::new();
        for piece in self.code[..place].split_inclusive(['{', '}', ';']) {
            if piece.ends_with('{') {
                blocks.push(piece);
            } else if piece.ends_with('}') {
                blocks.pop();
            }
        }
        blocks
    }
}
