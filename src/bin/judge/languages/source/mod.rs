//! A file's text, and what its language's query finds in it.
//!
//! Every query uses these names for what it captures. A language may add its
//! own, and [`super::decision`] lists some more.
//!
//! | Capture | With | Is |
//! |---|---|---|
//! | `function` | `name`, and perhaps `scope` | A function's definition |
//! | `parameter` | `parameters` | A parameter that needs an argument |
//! | `owner` | `name` | A class, a namespace or the like |
//! | `input` | | Code that reads standard input |
//! | `main` | | The name of the function at which a program starts |
//! | `example` | | A row that is written out, or words that are printed |
//! | `call` | `name` | A call |
//! | `erase` | | What the judge's copy is better without |
//! | `shared_lines` | | A grid whose lines are all one list |

mod parse;

use super::Language;
use anyhow::Result;
use itertools::Itertools;
use std::cmp::Reverse;
use std::{collections::HashMap, iter, ops::Range};

/// A stretch of the text, in bytes.
pub type Span = Range<usize>;

/// A file in a known language.
#[derive(Clone)]
pub struct Source {
    /// Its language.
    pub language: &'static Language,
    /// Its text.
    pub text: String,
    /// How many places the parser could not make sense of. Right code may have
    /// some, so only a compiler can refuse a file.
    pub flaws: usize,
    matches: Vec<Match>,
    /// The captures of each name, in the order of the text.
    captures: HashMap<&'static str, Vec<Capture>>,
    identifiers: Vec<Span>,
}

#[derive(Clone)]
struct Capture {
    span: Span,
    /// The index of its match.
    found: usize,
    /// The index of the innermost capture of the same name around it.
    parent: Option<usize>,
}

/// What one pattern of the query captured in one place.
#[derive(Clone)]
pub struct Match(Vec<(&'static str, Span)>);

/// A function's definition.
#[derive(Clone, Debug)]
pub struct Function {
    /// Its name.
    pub name: String,
    /// The classes or namespaces that it is in, from the outermost.
    pub owners: Vec<String>,
    /// How many arguments it needs.
    pub arity: usize,
    /// Where it is.
    pub span: Span,
}

impl Match {
    /// What was captured as `name`.
    pub fn get(&self, name: &str) -> Option<Span> {
        let capture = self.0.iter().find(|capture| capture.0 == name);
        capture.map(|capture| capture.1.clone())
    }
}

/// Whether `inner` lies within `outer`.
pub fn contains(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

impl Source {
    /// Parses `text`.
    pub fn new(language: &'static Language, text: String) -> Result<Source> {
        let parse::Parsed { matches, identifiers, flaws } =
            parse::parse(language, &text)?;
        let captures = index(&matches);
        Ok(Source { language, text, flaws, matches, captures, identifiers })
    }

    /// Each capture called `name`, with its match, in the order of the text.
    pub fn find(&self, name: &str) -> impl Iterator<Item = (Span, &Match)> {
        self.named(name).iter().map(|it| self.with_match(it))
    }

    /// Those of them that lie within `span`.
    pub fn within(
        &self,
        name: &str,
        span: &Span,
    ) -> impl Iterator<Item = (Span, &Match)> {
        let all = self.named(name);
        let [first, end] = [span.start, span.end]
            .map(|place| all.partition_point(|it| it.span.start < place));
        let inside =
            all[first..end].iter().filter(|it| contains(span, &it.span));
        inside.map(|it| self.with_match(it))
    }

    /// Those of them that contain `span`, from the innermost.
    pub fn around(
        &self,
        name: &str,
        span: &Span,
    ) -> impl Iterator<Item = (Span, &Match)> {
        let all = self.named(name);
        let before = all.partition_point(|it| order(&it.span) <= order(span));
        iter::successors(all[..before].last(), |it| Some(&all[it.parent?]))
            .filter(|it| contains(&it.span, span))
            .map(|it| self.with_match(it))
    }

    /// The match in which just this span is captured as `name`.
    pub fn at(&self, name: &str, span: &Span) -> Option<&Match> {
        let all = self.named(name);
        let place =
            all.binary_search_by_key(&order(span), |it| order(&it.span));
        Some(&self.matches[all[place.ok()?].found])
    }

    fn named(&self, name: &str) -> &[Capture] {
        self.captures.get(name).map_or(&[], |it| it)
    }

    fn with_match(&self, capture: &Capture) -> (Span, &Match) {
        (capture.span.clone(), &self.matches[capture.found])
    }

    /// Whether anything is captured as `name`.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).next().is_some()
    }

    /// Whether it could be run as a whole program.
    pub fn can_be_started(&self) -> bool {
        !self.language.needs_main || self.has("main")
    }

    /// The text of what `found` captured as `name`, or none.
    pub fn text_of(&self, found: &Match, name: &str) -> &str {
        found.get(name).map_or("", |span| &self.text[span])
    }

    /// The line on which `span` starts, counted from 1.
    pub fn line(&self, span: &Span) -> usize {
        1 + self.text[..span.start].matches('\n').count()
    }

    /// Every function's definition, in the order of the text.
    pub fn functions(&self) -> Vec<Function> {
        let define = |(span, found): (Span, &Match)| {
            let around = self.around("owner", &span).collect_vec();
            let around =
                around.iter().rev().map(|it| self.text_of(it.1, "name"));
            let scope = found.get("scope").map(|scope| &self.text[scope]);
            let list = found.get("parameters").unwrap_or_default();
            let parameters =
                self.within("parameter", &list).filter(|(span, it)| {
                    it.get("parameters").as_ref() == Some(&list)
                        && self.at("implied", span).is_none()
                });
            Function {
                name: self.text_of(found, "name").into(),
                owners: around.chain(scope).map(String::from).collect(),
                arity: parameters.count(),
                span: span.clone(),
            }
        };
        self.find("function").map(define).collect()
    }

    /// Every name in a file with flaws, as if it were a function. A lost bracket
    /// can hide a definition from the query, and then a compiler must say where.
    pub fn guessed_functions(&self) -> Vec<Function> {
        let guess = |span: &Span| Function {
            name: self.text[span.clone()].into(),
            owners: Vec::new(),
            arity: 0,
            span: span.clone(),
        };
        self.identifiers.iter().filter(|_| self.flaws > 0).map(guess).collect()
    }

    /// The edit that erases `span`, and leaves every line where it is.
    pub fn blanked(&self, span: Span) -> (Span, String) {
        let blanks = self.text[span.clone()].replace(|c| c != '\n', " ");
        (span, blanks)
    }

    /// The text, with each span replaced, and blanks for what is to be erased.
    pub fn edited(
        &self,
        edits: impl IntoIterator<Item = (Span, String)>,
    ) -> String {
        let erased = self.find("erase").map(|(span, _)| self.blanked(span));
        let edits = erased.chain(edits).sorted_by_key(|(span, _)| span.start);
        let (mut text, mut done) = (String::new(), 0);
        for (span, replacement) in edits {
            // An edit within an earlier one has nothing left to change.
            if span.start >= done {
                text += &self.text[done..span.start];
                text += &replacement;
                done = span.end;
            }
        }
        text + &self.text[done..]
    }
}

/// The edits that put `before` and `after` around `span`.
pub fn wrap(span: &Span, before: &str, after: &str) -> [(Span, String); 2] {
    [
        (span.start..span.start, before.into()),
        (span.end..span.end, after.into()),
    ]
}

/// Sorts spans as the text has them, with an outer one before an inner.
fn order(span: &Span) -> (usize, Reverse<usize>) {
    (span.start, Reverse(span.end))
}

/// Sorts the captures of each name, so that no look-up has to read them all.
fn index(matches: &[Match]) -> HashMap<&'static str, Vec<Capture>> {
    let all = matches.iter().enumerate().flat_map(|(found, it)| {
        it.0.iter().map(move |(name, span)| (*name, span, found))
    });
    let mut index: HashMap<_, Vec<Capture>> = HashMap::new();
    for (name, span, found) in all.sorted_by_key(|it| order(it.1)) {
        let earlier = index.entry(name).or_default();
        let last = earlier.len().checked_sub(1);
        let parent = iter::successors(last, |&it| earlier[it].parent)
            .find(|&it| contains(&earlier[it].span, span));
        earlier.push(Capture { span: span.clone(), found, parent });
    }
    index
}
