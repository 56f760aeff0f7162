//! Lays out paragraphs and tables, narrowly enough for the book's page.

use console::Style;
use itertools::Itertools;
use textwrap::{Options, WordSplitter};

const WIDTH: usize = 76;

/// The most lines of a solution's output that are shown.
const EXCERPT: usize = 24;

/// Blocks of text, with a blank line between each and the next.
#[derive(Default)]
pub struct Page(Vec<String>);

impl Page {
    /// Adds a paragraph.
    pub fn say(&mut self, text: &str) {
        self.0.push(fill(text, "", ""));
    }

    /// Adds a paragraph that stands out, on a terminal.
    pub fn headline(&mut self, style: Style, text: &str) {
        self.0.push(style.bold().apply_to(fill(text, "", "")).to_string());
    }

    /// Adds text from the solution, indented.
    pub fn quote(&mut self, text: &str) {
        let is_unprintable = |c: char| c.is_control() && c != '\n';
        let text = text.replace('\t', "    ").replace(is_unprintable, "");
        self.0.push(fill(&text, "    ", "    "));
    }

    /// Adds labels, each with its text beside it.
    pub fn table(&mut self, lines: &[(&str, String)]) {
        let width = lines.iter().map(|line| line.0.len()).max().unwrap_or(0);
        let mut lines = lines.iter().map(|(label, text)| {
            let label = format!("{:1$}  ", format!("{label}:"), width + 1);
            fill(text, &label, &" ".repeat(label.len()))
        });
        self.0.push(lines.join("\n"));
    }

    /// Adds text from the solution under a label, if there is any. Of many
    /// lines, only the last are shown.
    pub fn excerpt(&mut self, label: &str, text: &str) {
        let lines = text.trim_matches('\n').lines().collect_vec();
        if text.trim().is_empty() {
            return;
        }
        let skipped = lines.len().saturating_sub(EXCERPT);
        self.say(&match skipped {
            0 => format!("{label}:"),
            _ => format!("{label}, ending with these lines:"),
        });
        let mut shown =
            lines[skipped..].iter().map(|line| clipped(line, 4 * WIDTH));
        self.quote(&shown.join("\n"));
    }

    /// The whole text.
    pub fn finish(self) -> String {
        self.0.join("\n\n") + "\n"
    }
}

/// `text` on one line, with an escape for each character that a terminal would
/// obey and not show.
pub fn printable(text: &str) -> String {
    let reorders =
        |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let shown = |c: char| match c.is_control() || reorders(c) {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    text.chars().map(shown).collect()
}

/// `text`, or its start if it has more than `most` characters.
pub fn clipped(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

fn fill(text: &str, first: &str, rest: &str) -> String {
    let options = Options::new(WIDTH)
        .word_splitter(WordSplitter::NoHyphenation)
        .initial_indent(first)
        .subsequent_indent(rest);
    textwrap::fill(text, options)
}
