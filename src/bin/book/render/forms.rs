//! Marks out each lemma, proof and exercise, for theme/page/forms.css.
//!
//! - A quotation is a key result, and needs no help. It is a *lemma* if it is
//!   straight under a "Lemma" heading, or opens with a label like `**Claim.**`.
//! - A *proof* runs from `*Proof.*` to `∎`.
//! - An *exercise* runs from `**1.**` to the next such number, or heading.

use super::Edit;
use crate::source::{chapter::Chapter, markdown};
use anyhow::{Result, bail, ensure};
use mdbook_markdown::pulldown_cmark::{Event, Tag};
use regex::Regex;
use std::{ops::Range, sync::LazyLock};

static LABEL: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^>\s*\*\*[A-Za-z]+( [0-9]+)?\.\*\*").unwrap()
});
static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^\*\*([0-9]+)\.\*\*").unwrap());
static END_OF_PROOF: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(&nbsp;| )?∎\s*$").unwrap());

const PROOF: &str = "*Proof.*";
const CLOSE: &str = "\n\n</div>\n\n";

#[derive(PartialEq)]
enum Kind {
    Heading,
    Paragraph,
    Quotation,
}

/// A part of a chapter that is inside no other.
struct Block<'a> {
    kind: Kind,
    range: Range<usize>,
    text: &'a str,
}

/// The edits that put each form of the chapter in an element of its own.
pub fn edits(chapter: &Chapter) -> Result<Vec<Edit>> {
    let blocks = blocks(&chapter.text);
    let mut edits = exercises(&blocks, chapter.text.len());
    edits.extend(lemmas(&blocks));
    edits.extend(proofs(chapter, &blocks)?);
    Ok(edits)
}

fn blocks(text: &str) -> Vec<Block<'_>> {
    let mut blocks = Vec::new();
    let mut read_up_to = 0;
    for (event, range) in markdown(text).into_offset_iter() {
        let Event::Start(tag) = event else { continue };
        if range.start < read_up_to {
            continue;
        }
        read_up_to = range.end;
        let kind = match tag {
            Tag::Heading { .. } => Kind::Heading,
            Tag::Paragraph => Kind::Paragraph,
            Tag::BlockQuote(None) => Kind::Quotation,
            _ => continue,
        };
        blocks.push(Block { kind, text: &text[range.clone()], range });
    }
    blocks
}

fn open(class: &str) -> String {
    format!("<div class=\"{class}\">\n\n")
}

fn insert(at: usize, text: &str) -> Edit {
    (at..at, text.to_owned())
}

fn lemmas(blocks: &[Block]) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (before, block) in blocks.iter().zip(blocks.iter().skip(1)) {
        let titled =
            before.kind == Kind::Heading && before.text.contains("# Lemma");
        let labelled = LABEL.is_match(block.text);
        if block.kind == Kind::Quotation && (titled || labelled) {
            edits.push(insert(block.range.start, &open("lemma")));
            edits.push(insert(block.range.end, CLOSE));
        }
    }
    edits
}

fn proofs(chapter: &Chapter, blocks: &[Block]) -> Result<Vec<Edit>> {
    let unfinished = |first: &Block| {
        let place = chapter.place(&first.range);
        format!("{place}: this proof has no end: close a paragraph with ∎")
    };
    let mut edits = Vec::new();
    let mut first: Option<&Block> = None;
    for block in blocks {
        let starts = block.text.starts_with(PROOF);
        let interrupts = starts
            || block.kind == Kind::Heading
            || NUMBER.is_match(block.text);
        if let Some(first) = first.filter(|_| interrupts) {
            bail!(unfinished(first));
        }
        if starts {
            first = Some(block);
            edits.push(insert(block.range.start, &open("proof")));
        }
        if let Some(end) = END_OF_PROOF.find(block.text) {
            ensure!(
                first.take().is_some(),
                "{}: this ∎ ends no proof: begin one with {PROOF}",
                chapter.place(&block.range)
            );
            let range = block.range.start + end.start()..block.range.end;
            edits.push((range, format!("<span class=\"qed\">∎</span>{CLOSE}")));
        }
    }
    if let Some(first) = first {
        bail!(unfinished(first));
    }
    Ok(edits)
}

/// An exercise's number also becomes a link to itself.
fn exercises(blocks: &[Block], end_of_chapter: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut inside = false;
    for Block { kind, range, text } in blocks {
        let close = if inside { CLOSE } else { "" };
        if let Some(found) = NUMBER.captures(text) {
            let (number, id) = (&found[1], format!("exercise-{}", &found[1]));
            let link = format!(
                r##"<a class="exercise" id="{id}" href="#{id}">{number}.</a>"##
            );
            let range = range.start..range.start + found[0].len();
            edits.push((range, format!("{close}{}{link}", open("problem"))));
            inside = true;
        } else if *kind == Kind::Heading && inside {
            edits.push(insert(range.start, CLOSE));
            inside = false;
        }
    }
    if inside {
        edits.push(insert(end_of_chapter, CLOSE));
    }
    edits
}

#[cfg(test)]
mod tests {
    use crate::tools::{Purpose, Tools};
    use crate::{render, source::chapter::Chapter};
    use anyhow::Result;
    use itertools::Itertools;
    use std::path::Path;

    /// The finished page on one line.
    fn rendered(text: &str) -> Result<String> {
        let chapter = Chapter::parse(Path::new("one.md"), text)?;
        let (pages, _) = render::book(&[chapter], &Tools::new(Purpose::Test)?)?;
        Ok(pages[0].split_whitespace().join(" "))
    }

    #[test]
    fn only_a_titled_or_labelled_quotation_is_a_lemma() {
        for (text, lemmas) in [
            ("### Lemma 1: a\n\n> So.\n", 1),
            ("# A\n\n> **Claim.** So.\n", 1),
            ("### Lemma 1: a\n\nWords.\n\n> So.\n", 0),
            ("# A\n\n> **Take the larger** end.\n", 0),
            ("### Lemma 1: a\n\n> [!NOTE]\n> So.\n", 0),
        ] {
            let page = rendered(text).unwrap();
            assert_eq!(page.matches("\"lemma\"").count(), lemmas, "{text}");
        }
    }

    #[test]
    fn a_proof_holds_its_paragraphs_and_its_claims_lose_their_marks() {
        assert_eq!(
            rendered("*Proof.* One.\n\nSo [5](=game).&nbsp;∎\n\nAfter.")
                .unwrap(),
            "<div class=\"proof\"> *Proof.* One. \
             So 5.<span class=\"qed\">∎</span> </div> After."
        );
    }

    #[test]
    fn a_proof_without_an_end_is_refused() {
        for rest in ["", "## B\n\nSo.∎", "*Proof.* So.∎", "**1.** So.∎"] {
            let text = format!("# A\n\n*Proof.* One.\n\n{rest}");
            let error = rendered(&text).unwrap_err().to_string();
            assert!(error.starts_with("one.md:3: this proof"), "{error}");
        }
    }

    #[test]
    fn an_end_without_a_proof_is_refused() {
        let error = rendered("# A\n\nSo.&nbsp;∎").unwrap_err().to_string();
        assert!(error.starts_with("one.md:3: this ∎ ends no proof"), "{error}");
    }

    #[test]
    fn an_exercise_ends_at_the_next_one_or_a_heading_or_the_end() {
        let page = rendered("**1.** A\n\nB\n\n**2.** C\n\n## D\n\n**3.** E");
        let page = page.unwrap();
        assert!(page.contains("A B </div> <div class=\"problem\">"), "{page}");
        assert!(page.contains("C </div> ## D <div class="), "{page}");
        assert!(page.ends_with("3.</a> E </div>"), "{page}");
    }
}
