//! Finds what the prose states about a row: formulas, and claims.
//!
//! A claim is written as a link whose address begins with `=`, and says what
//! its words describe: `[Bob wins, 3 to 2](=game)`. Each statement is about the
//! *row in hand*: the last one written as code, such as `[1, 3, 1]`, since the
//! section or exercise began.

use super::{markdown, suspects};
use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};
use regex::Regex;
use std::{ops::Range, sync::LazyLock};
use stone_game::problems::record::{Argument, Input};

/// The running example, which is in hand until another row is written.
pub const RUNNING_EXAMPLE: [i32; 4] = [3, 7, 2, 3];

/// A whole number, which may have thousands separators.
pub static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"((?-u:\B)[−-])?[0-9]+(,[0-9]{3})*").unwrap());

/// Something that may be true or false.
pub struct Statement {
    /// Where it stands in the text.
    pub range: Range<usize>,
    /// The row in hand.
    pub row: Vec<i32>,
    /// The last code span that a problem could be given, as `"abc"` could.
    pub arguments: Input,
    pub form: Form,
}

/// How a statement is written.
pub enum Form {
    /// Between dollar signs.
    Formula(String),
    /// `[words](=of)`, where `marked` is the words with their Markdown.
    Claim { words: String, marked: String, of: String },
    /// In no way that can be checked, for this reason.
    Refused(String),
}

/// The statements in `text`, in order, which starts with `row` in hand.
pub fn statements(text: &str, row: &[i32]) -> Vec<Statement> {
    let fresh = || (row.to_vec(), Input::from(row.to_vec()));
    let (mut in_hand, mut found) = (fresh(), Vec::new());
    let mut plain = suspects::PlainText::default();
    let mut events = markdown(text).into_offset_iter();
    while let Some((event, range)) = events.next() {
        plain.push(text, &event, range.start);
        let form = match event {
            Event::Start(Tag::CodeBlock(_)) => {
                events.find(|(e, _)| *e == Event::End(TagEnd::CodeBlock));
                continue;
            }
            Event::Start(Tag::Link { dest_url, .. })
                if dest_url.starts_with('=') =>
            {
                claim(text, &dest_url[1..], &mut events)
            }
            Event::InlineMath(formula) | Event::DisplayMath(formula) => {
                suspects::row_in_text(&formula)
                    .map_or(Form::Formula(formula.to_string()), Form::Refused)
            }
            Event::Code(code) => {
                if let Some(arguments) = read_input(&code) {
                    if let Argument::List(row) = &arguments.0[0] {
                        in_hand.0 = row.clone();
                    }
                    in_hand.1 = arguments;
                    continue;
                }
                let Some(why) = suspects::row_in_code(&code) else { continue };
                Form::Refused(why)
            }
            _ if starts_afresh(&event, &text[range.clone()]) => {
                in_hand = fresh();
                continue;
            }
            _ => continue,
        };
        let (row, arguments) = in_hand.clone();
        found.push(Statement { range, row, arguments, form });
    }
    for (at, why) in plain.suspects() {
        let ((row, arguments), form) = (fresh(), Form::Refused(why));
        found.push(Statement { range: at..at, row, arguments, form });
    }
    found.sort_by_key(|statement| statement.range.start);
    found
}

/// The input in `code`, such as `[3, 5, 1], 3`, `"abc"` or `40`.
fn read_input(code: &str) -> Option<Input> {
    use Argument::{List, Number, Word};
    let json = format!("[{}]", code.replace('−', "-"));
    serde_json::from_str(&json).ok().filter(|Input(arguments)| {
        matches!(
            arguments[..],
            [List(_) | Word(_) | Number(0..)] | [List(_), Number(0..)]
        )
    })
}

/// Reads the rest of a link from `events`. Its words hold no statement.
fn claim<'a>(
    text: &str,
    of: &str,
    events: impl Iterator<Item = (Event<'a>, Range<usize>)>,
) -> Form {
    let (mut words, mut whole) = (String::new(), None::<Range<usize>>);
    let inside = events.take_while(|(e, _)| *e != Event::End(TagEnd::Link));
    for (event, range) in inside {
        match event {
            Event::Text(part) | Event::Code(part) => words += &part,
            Event::SoftBreak => words += " ",
            Event::Start(Tag::Strong | Tag::Emphasis) | Event::End(_) => {}
            _ => words += &text[range.clone()],
        }
        whole = Some(whole.map_or(range.start, |w| w.start)..range.end);
    }
    let marked = text[whole.unwrap_or_default()].to_owned();
    Form::Claim { words, marked, of: of.to_owned() }
}

/// Whether `event` begins a section, or an exercise's number such as `**2.**`.
fn starts_afresh(event: &Event, source: &str) -> bool {
    let label = source.trim_matches('*').strip_suffix('.');
    match event {
        Event::Start(Tag::Heading { .. }) => true,
        Event::Start(Tag::Strong) => {
            label.is_some_and(|n| n.parse::<u8>().is_ok())
        }
        _ => false,
    }
}

/// The whole numbers in `words`.
pub fn numbers(words: &str) -> Vec<i64> {
    let plain = |text: &str| text.replace('−', "-").replace(',', "").parse();
    NUMBER.find_iter(words).flat_map(|found| plain(found.as_str())).collect()
}
