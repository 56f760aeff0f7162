//! Lays out paragraphs and tables, narrowly enough for the book's page.

use console::Style;
use itertools::Itertools;
use textwrap::{Options, WordSplitter};

const WIDTH: usize = 76;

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
        self.0.push(fill(&text.replace('\t', "    "), "    ", "    "));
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

    /// The whole text.
    pub fn finish(self) -> String {
        self.0.join("\n\n") + "\n"
    }
}

fn fill(text: &str, first: &str, rest: &str) -> String {
    let options = Options::new(WIDTH)
        .word_splitter(WordSplitter::NoHyphenation)
        .initial_indent(first)
        .subsequent_indent(rest);
    textwrap::fill(text, options)
}
