//! Runs a language's parser and its query on a text.

use super::{Match, Span};
use crate::languages::{LANGUAGES, Language};
use anyhow::{Context, Result, ensure};
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::time::{Duration, Instant};
use std::{iter, ptr};
use tree_sitter::{
    Node, ParseOptions, Parser, Query, QueryCursor, QueryCursorOptions,
    StreamingIterator, Tree,
};

/// A parser is linear on code, but need not be on text that only looks like it.
const PATIENCE: Duration = Duration::from_secs(20);
const GAVE_UP: &str = "it is too tangled to be parsed in 20 seconds.";

/// What was found in a text.
pub struct Parsed {
    pub matches: Vec<Match>,
    pub identifiers: Vec<Span>,
    /// How many places the parser could not make sense of.
    pub flaws: usize,
}

/// Parses `text`, and runs the query on its tree.
pub fn parse(language: &'static Language, text: &str) -> Result<Parsed> {
    let start = Instant::now();
    let progress = || match start.elapsed() < PATIENCE {
        true => ControlFlow::Continue(()),
        false => ControlFlow::Break(()),
    };
    let mut parser = Parser::new();
    parser.set_language(&(language.grammar)())?;
    let mut tree_of = |code: &[u8]| -> Result<Tree> {
        let mut read = |at: usize, _| code.get(at..).unwrap_or_default();
        let mut go_on = |_: &_| progress();
        let options = ParseOptions::new().progress_callback(&mut go_on);
        let tree = parser.parse_with_options(&mut read, None, Some(options));
        tree.context(GAVE_UP)
    };

    // Without its comments, a pattern can count on what is next to what.
    let mut code = text.as_bytes().to_vec();
    blank(&mut code, hash_comments(language, text));
    let mut tree = tree_of(&code)?;
    let comments = nodes(&tree).filter(|it| it.kind().ends_with("comment"));
    let comments: Vec<_> = comments.map(|node| node.byte_range()).collect();
    if !comments.is_empty() {
        blank(&mut code, comments);
        tree = tree_of(&code)?;
    }

    let query = query(language);
    let (mut cursor, mut go_on) = (QueryCursor::new(), |_: &_| progress());
    let options = QueryCursorOptions::new().progress_callback(&mut go_on);
    let found = cursor.matches_with_options(
        query,
        tree.root_node(),
        &code[..],
        options,
    );
    let matches = found.map_deref(|found| {
        let captures = found.captures.iter().map(|capture| {
            let name = query.capture_names()[capture.index as usize];
            (name, capture.node.byte_range())
        });
        Match(captures.collect())
    });
    let matches = matches.collect();
    ensure!(progress().is_continue(), GAVE_UP);

    let names = nodes(&tree).filter(|it| it.kind().ends_with("identifier"));
    Ok(Parsed {
        matches,
        identifiers: names.map(|node| node.byte_range()).collect(),
        flaws: nodes(&tree)
            .filter(|it| it.is_error() || it.is_missing())
            .count(),
    })
}

/// A language's query. Compiling it takes longer than parsing a usual file.
fn query(language: &'static Language) -> &'static Query {
    static QUERIES: [OnceLock<Query>; 5] = [const { OnceLock::new() }; 5];
    let place = LANGUAGES.iter().position(|it| ptr::eq(*it, language));
    QUERIES[place.expect("it is listed")].get_or_init(|| {
        Query::new(&(language.grammar)(), language.query).expect("it is valid")
    })
}

/// Python's lines of comment. At each of them its parser reads all that follow,
/// which is quadratic. A line that may end a long string is left to the parser.
fn hash_comments(language: &Language, text: &str) -> Vec<Span> {
    let lines = text.split_inclusive('\n').scan(0, |end, line| {
        *end += line.len();
        Some((*end - line.len()..*end, line))
    });
    let comments = lines.filter(|(_, line)| {
        language.name == "Python"
            && line.trim_start().starts_with('#')
            && !["'''", "\"\"\""].iter().any(|quotes| line.contains(quotes))
    });
    comments.map(|(span, _)| span).collect()
}

fn blank(code: &mut [u8], spans: Vec<Span>) {
    for span in spans {
        let bytes = code[span].iter_mut().filter(|byte| **byte != b'\n');
        bytes.for_each(|byte| *byte = b' ');
    }
}

/// Every node, in the order of the text.
fn nodes(tree: &Tree) -> impl Iterator<Item = Node<'_>> {
    let mut cursor = tree.walk();
    iter::successors(Some(cursor.node()), move |_| {
        if !cursor.goto_first_child() {
            while !cursor.goto_next_sibling() {
                cursor.goto_parent().then_some(())?;
            }
        }
        Some(cursor.node())
    })
}
