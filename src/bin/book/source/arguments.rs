//! The input of a problem, as the prose writes it.

use serde_json::from_str;
use std::fmt;

/// What one of the book's problems can be given.
#[derive(Clone, Debug, Eq, Hash, PartialEq)]
pub enum Arguments {
    Row(Vec<i32>),
    RowAndNumber(Vec<i32>, usize),
    Word(String),
    Number(usize),
}

impl Arguments {
    /// Reads JSON values between commas, such as `[3, 5, 1], 3` or `"abc"`.
    pub fn read(code: &str) -> Option<Arguments> {
        let code = code.replace('−', "-");
        let both = from_str(&format!("[{code}]"));
        (both.map(|(row, number)| Arguments::RowAndNumber(row, number)))
            .or_else(|_| from_str(&code).map(Arguments::Row))
            .or_else(|_| from_str(&code).map(Arguments::Word))
            .or_else(|_| from_str(&code).map(Arguments::Number))
            .ok()
    }

    /// The row among them, if there is one.
    pub fn row(&self) -> Option<&[i32]> {
        match self {
            Arguments::Row(row) | Arguments::RowAndNumber(row, _) => Some(row),
            _ => None,
        }
    }
}

/// As `read` reads them.
impl fmt::Display for Arguments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Arguments::Row(row) => write!(f, "{row:?}"),
            Arguments::RowAndNumber(row, n) => write!(f, "{row:?}, {n}"),
            Arguments::Word(word) => write!(f, "{word:?}"),
            Arguments::Number(n) => write!(f, "{n}"),
        }
    }
}
