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
//! | `call` | `name` | A call |
//! | `erase` | | What the judge's copy is better without |
//! | `older` | | A sign of an older version of the language |
//! | `shared_lines` | | A grid whose lines are all one list |

use super::Language;
use itertools::Itertools;
use std::ops::Range;
use tree_sitter::{Node, Parser, Query, QueryCursor, StreamingIterator, Tree};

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
    identifiers: Vec<Span>,
}

/// What one pattern of the query captured in one place.
#[derive(Clone)]
pub struct Match(Vec<(String, Span)>);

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
    pub fn new(language: &'static Language, text: String) -> Source {
        let grammar = (language.grammar)();
        let mut parser = Parser::new();
        parser.set_language(&grammar).expect("the grammar suits the parser");
        let mut parse = |text: &[u8]| -> Tree {
            parser.parse(text, None).expect("the parser has a language")
        };

        // Without its comments, a pattern can count on what is next to what.
        let mut code = text.clone().into_bytes();
        for node in nodes(parse(&code).root_node()) {
            if node.kind().ends_with("comment") {
                let bytes = code[node.byte_range()].iter_mut();
                bytes.filter(|byte| **byte != b'\n').for_each(|it| *it = b' ');
            }
        }
        let tree = parse(&code);
        let is_flaw = |node: &Node| node.is_error() || node.is_missing();
        let flaws = nodes(tree.root_node()).filter(is_flaw).count();

        let query = Query::new(&grammar, language.query).expect("it is valid");
        let mut cursor = QueryCursor::new();
        let found = cursor.matches(&query, tree.root_node(), &code[..]);
        let matches = found.map_deref(|found| {
            let captures = found.captures.iter().map(|capture| {
                let name = query.capture_names()[capture.index as usize];
                (name.to_owned(), capture.node.byte_range())
            });
            Match(captures.collect())
        });
        let matches = matches.collect();
        let identifiers = nodes(tree.root_node())
            .filter(|node| node.kind().ends_with("identifier"))
            .map(|node| node.byte_range())
            .collect();
        Source { language, text, flaws, matches, identifiers }
    }

    /// Each capture called `name`, with its match, in the order of the text.
    pub fn find(&self, name: &str) -> impl Iterator<Item = (Span, &Match)> {
        let found =
            self.matches.iter().filter_map(|it| Some((it.get(name)?, it)));
        found.sorted_by_key(|(span, _)| span.start)
    }

    /// The match in which just this span is captured as `name`.
    pub fn at(&self, name: &str, span: &Span) -> Option<&Match> {
        self.matches.iter().find(|it| it.get(name).as_ref() == Some(span))
    }

    /// Whether anything within `span` is captured as `name`.
    pub fn has_within(&self, name: &str, span: &Span) -> bool {
        self.find(name).any(|(found, _)| contains(span, &found))
    }

    /// Whether anything is captured as `name`.
    pub fn has(&self, name: &str) -> bool {
        self.find(name).next().is_some()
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
            let around = self.find("owner").filter(|it| contains(&it.0, &span));
            let around = around.map(|(_, owner)| self.text_of(owner, "name"));
            let scope = found.get("scope").map(|scope| &self.text[scope]);
            let parameters = self.find("parameter").filter(|(span, it)| {
                it.get("parameters") == found.get("parameters")
                    && self.at("implied", span).is_none()
            });
            Function {
                name: self.text_of(found, "name").into(),
                owners: around.chain(scope).map(String::from).collect(),
                arity: parameters.count(),
                span,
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

    /// The text, with each span replaced, and blanks for what is to be erased.
    pub fn edited(
        &self,
        edits: impl IntoIterator<Item = (Span, String)>,
    ) -> String {
        let blank = |span: Span| {
            let blanks = self.text[span.clone()].replace(|c| c != '\n', " ");
            (span, blanks)
        };
        let erased = self.find("erase").map(|(span, _)| blank(span));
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

/// A node, and all that lie under it.
fn nodes(root: Node) -> impl Iterator<Item = Node> {
    let mut cursor = root.walk();
    (0..root.descendant_count()).map(move |index| {
        cursor.goto_descendant(index);
        cursor.node()
    })
}
