//! Finds what reads like a result or a row, but is not written as one, and so
//! would go unchecked. Each find is a complaint that gives the cure.

use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};
use regex::{Regex, RegexBuilder};
use std::sync::LazyLock;

/// Stands for a row in `PlainText`.
const ROW: &str = "`ROW`";

/// The wordings of a result. `#` is any number, and a space any spacing.
const RESULTS: [&str; 8] = [
    r"\b((Alice|Bob) )?(wins?|won|loses?|lost|ends?|ties?),? # to #",
    r"\b(wins?|won|loses?|lost|leads?|ahead) by #",
    r"\b(margin( is| of)?|worth|Alice|Bob) #",
    r"\b(Alice|Bob) (wins|loses)([.,:;]| `ROW`)",
    r"\b(leaves|fuses to) `ROW`",
    r"\b# (calls|intervals)\b",
    r"\b#\s*=\s*#",
    // What is left of a claim that Markdown did not take for a link.
    r"\]\(=",
];

static RESULT: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = RESULTS.join("|").replace(' ', r"\s+");
    let mut regex = RegexBuilder::new(&pattern.replace('#', r"(−|-)?\d+"));
    regex.case_insensitive(true).unicode(false).build().unwrap()
});

/// A text's words, without their markup.
#[derive(Default)]
pub struct PlainText {
    words: String,
    /// Where each piece begins: in `words`, and in the source.
    starts: Vec<(usize, usize)>,
}

impl PlainText {
    /// Adds `event`, which stands `at` that offset in `source`.
    pub fn push(&mut self, source: &str, event: &Event, at: usize) {
        self.starts.push((self.words.len(), at));
        self.words += &match event {
            Event::Text(text) if source[..at].ends_with('\\') => {
                text.replacen('$', "|", 1)
            }
            Event::Text(text) | Event::Html(text) => {
                text.replace('\u{a0}', " ")
            }
            Event::Code(code) if code.starts_with('[') => ROW.into(),
            Event::SoftBreak | Event::HardBreak => " ".into(),
            Event::Start(Tag::Strong | Tag::Emphasis)
            | Event::End(TagEnd::Strong | TagEnd::Emphasis)
            | Event::InlineHtml(_) => String::new(),
            // No phrase goes on through a claim, a formula or a block's edge.
            _ => "|".into(),
        };
    }

    /// Each complaint, after its offset in the source.
    pub fn suspects(&self) -> Vec<(usize, String)> {
        let mut found = Vec::new();
        for result in RESULT.find_iter(&self.words) {
            let why = format!(
                "`{}` is a result that nothing checks: mark it as a claim, \
                 such as `[Bob wins, 3 to 2](=game)`, outside any HTML",
                result.as_str().replace(ROW, "[…]")
            );
            found.push((result.start(), why));
        }
        for (at, _) in self.words.match_indices(['[', '$']) {
            let rest = self.words[at..].split(['|', '\n']).next();
            let rest = rest.unwrap_or_default();
            let why = match rest.starts_with('$') {
                true => Some(format!(
                    "`{rest}` cannot be read as a formula: close it, with no \
                     space inside the dollar signs, outside any HTML"
                )),
                false => rest.split_inclusive(']').next().and_then(row_in_text),
            };
            found.extend(why.map(|why| (at, why)));
        }
        let in_source = |at: usize| {
            let after = self.starts.partition_point(|&(start, _)| start <= at);
            self.starts[after - 1].1
        };
        found.into_iter().map(|(at, why)| (in_source(at), why)).collect()
    }
}

/// How many of the items in `list` are numbers.
fn count_numbers(list: &str, separators: &[char]) -> usize {
    let is_number = |item: &&str| {
        item.contains(char::is_numeric) && !item.contains(char::is_alphabetic)
    };
    list.split(separators).filter(is_number).count()
}

fn unreadable(text: &str) -> String {
    format!(
        "`{text}` looks like a row, but cannot be read as one: write a row as \
         code of its own, such as `[1, -3, 1]`"
    )
}

/// A complaint, if `text` has two numbers or more in square brackets.
pub fn row_in_text(text: &str) -> Option<String> {
    let mut lists = text.split('[').skip(1).flat_map(|s| s.split(']').next());
    lists.any(|list| count_numbers(list, &[',']) > 1).then(|| unreadable(text))
}

/// The same for a code span. If it has no name and no operator, then one number
/// after a bracket is enough, or three without.
pub fn row_in_code(code: &str) -> Option<String> {
    let is_data =
        !code.contains(|c: char| c.is_alphabetic() || "*/=".contains(c));
    let enough = if code.starts_with('[') { 1 } else { 3 };
    match is_data && count_numbers(code, &[',', ';', ' ']) >= enough {
        true => Some(unreadable(code)),
        false => row_in_text(code),
    }
}
