//! Answers, and what they stand for.

use super::Input;
use serde::Serialize;
use std::fmt;

/// What a solution gives back, or ought to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Answer {
    /// A whole number.
    Number(i64),
    /// A boolean.
    YesNo(bool),
    /// A piece of text.
    Word(String),
    /// Anything else, as its language prints it.
    Other(String),
}

/// The type of a right answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// A whole number.
    Number,
    /// A boolean.
    YesNo,
    /// A piece of text.
    Word,
}

/// One thing that an answer may stand for.
pub struct AnswerForm {
    /// That thing, in words.
    pub meaning: &'static str,
    /// Its type.
    pub kind: AnswerKind,
    /// The answer to an input that has a given value.
    pub express: fn(&Input, i64) -> Answer,
}

impl Answer {
    /// Its type, if a right answer could have that type.
    pub fn kind(&self) -> Option<AnswerKind> {
        match self {
            Answer::Number(_) => Some(AnswerKind::Number),
            Answer::YesNo(_) => Some(AnswerKind::YesNo),
            Answer::Word(_) => Some(AnswerKind::Word),
            Answer::Other(_) => None,
        }
    }
}

impl AnswerForm {
    /// The answer that is the input's value itself.
    pub const fn number(meaning: &'static str) -> AnswerForm {
        let kind = AnswerKind::Number;
        AnswerForm { meaning, kind, express: |_, value| Answer::Number(value) }
    }
}

impl PartialEq for AnswerForm {
    fn eq(&self, other: &AnswerForm) -> bool {
        self.meaning == other.meaning
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Answer::Number(number) => write!(f, "{number}"),
            Answer::YesNo(yes) => write!(f, "{yes}"),
            Answer::Word(word) => write!(f, "{word:?}"),
            Answer::Other(text) if text.is_empty() => write!(f, "nothing"),
            Answer::Other(text) => write!(f, "{text}"),
        }
    }
}
