//! The verdicts on many files: a line for each, and a tally.

use super::{headline, page::printable, style};
use crate::engine::Verdict;
use crate::judging::{self, Judgement};
use anyhow::Result;
use itertools::Itertools;

/// The verdict on one of many files.
pub fn line(file: &str, judged: &Result<Judgement>) -> String {
    let verdict = judging::verdict(judged);
    let text = match judged {
        Ok(Judgement { findings, .. }) => {
            let title = findings.target.problem.title;
            format!("{file} ({title}): {}", headline::of(findings))
        }
        Err(error) => {
            format!("{file}: {}", first_sentence(&format!("{error:#}")))
        }
    };
    let word = style(verdict).apply_to(word(verdict));
    format!("{word:8}  {}\n", printable(&text))
}

/// How many files got each verdict, and how many `others` were passed over.
pub fn tally(verdicts: impl Iterator<Item = Verdict>, others: usize) -> String {
    let counts = verdicts.sorted().dedup_with_count().collect_vec();
    let total: usize = counts.iter().map(|(count, _)| count).sum();
    let each =
        counts.iter().map(|&(count, it)| format!("{count} {}", word(it)));
    let others = match others {
        0 => String::new(),
        _ => {
            format!(" Passed over, as hidden or holding no solution: {others}.")
        }
    };
    format!("\n{total} in all: {}.{others}\n", each.format(", "))
}

fn word(verdict: Verdict) -> String {
    format!("{verdict:?}").to_lowercase()
}

fn first_sentence(text: &str) -> String {
    let line = text.lines().next().unwrap_or_default();
    let sentence = line.split(". ").next().unwrap_or_default();
    format!("{}.", sentence.trim_end_matches(['.', ':']))
}
