//! What a solution's answer stands for.

use super::total;
use std::cmp::Ordering;

/// A way to read an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    /// Alice's score minus Bob's.
    Margin,
    /// Alice's score.
    Score,
    /// Whether the margin is above 0.
    Wins,
    /// Whether the margin is at least 0.
    WinsOrTies,
    /// "Alice", "Bob" or "Tie".
    Name,
}

impl Reading {
    /// Whether the answer is a number, which says more than who wins.
    pub fn is_number(self) -> bool {
        matches!(self, Reading::Margin | Reading::Score)
    }

    /// The answer that stands for `margin` on `row`.
    pub fn express(self, row: &[i32], margin: i64) -> String {
        match self {
            Reading::Margin => margin.to_string(),
            Reading::Score => total(row).midpoint(margin).to_string(),
            Reading::Wins => (margin > 0).to_string(),
            Reading::WinsOrTies => (margin >= 0).to_string(),
            Reading::Name => match margin.cmp(&0) {
                Ordering::Greater => "Alice".into(),
                Ordering::Equal => "Tie".into(),
                Ordering::Less => "Bob".into(),
            },
        }
    }

    /// `said` as [`Self::express`] would spell it, if it is of this kind.
    pub fn parse(self, said: &str) -> Option<String> {
        match (self, said) {
            (Reading::Margin | Reading::Score, _) => {
                said.parse::<i128>().ok().map(|number| number.to_string())
            }
            (Reading::Name, "Alice" | "Bob" | "Tie") => Some(said.into()),
            (Reading::Name, _) => None,
            (_, "true" | "True" | "1") => Some("true".into()),
            (_, "false" | "False" | "0") => Some("false".into()),
            _ => None,
        }
    }

    /// Whether `said` stands for `margin` on `row`.
    pub fn agrees(self, said: &str, row: &[i32], margin: i64) -> bool {
        self.parse(said) == Some(self.express(row, margin))
    }
}
