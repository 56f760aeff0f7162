//! The arguments of one call.

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use std::fmt;

/// The largest size of an input that can be followed by hand.
pub const SHORT: usize = 10;

/// One argument.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Argument {
    /// A whole number.
    Number(i32),
    /// A list of whole numbers.
    List(Vec<i32>),
    /// A word of the letters a to z.
    Word(String),
}

/// The arguments of one call. The first is the one that grows.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Input(pub Vec<Argument>);

impl Argument {
    /// Its numbers, or the codes of its letters.
    pub fn items(&self) -> Vec<i32> {
        match self {
            Argument::Number(number) => vec![*number],
            Argument::List(list) => list.clone(),
            Argument::Word(word) => word.bytes().map(i32::from).collect(),
        }
    }

    /// The word whose letters have these codes.
    pub fn word(codes: &[i32]) -> Argument {
        Argument::Word(codes.iter().map(|&c| char::from(c as u8)).collect())
    }
}

impl Input {
    /// The length of the first argument, or that number itself.
    pub fn size(&self) -> usize {
        match &self.0[0] {
            Argument::Number(number) => number.unsigned_abs() as usize,
            Argument::List(list) => list.len(),
            Argument::Word(word) => word.len(),
        }
    }

    /// Whether it can be followed by hand, or solved by brute force.
    pub fn is_short(&self) -> bool {
        self.size() <= SHORT
    }

    /// The sum of all its items, without their signs.
    pub fn magnitude(&self) -> i64 {
        let items = self.0.iter().flat_map(Argument::items);
        items.map(|item| i64::from(item).abs()).sum()
    }

    /// The first argument, if that is a list. Otherwise an empty list.
    pub fn list(&self) -> &[i32] {
        if let Argument::List(list) = &self.0[0] { list } else { &[] }
    }

    /// The first argument, if that is a word. Otherwise an empty word.
    pub fn word(&self) -> &str {
        if let Argument::Word(word) = &self.0[0] { word } else { "" }
    }

    /// The last argument, if that is a number. Otherwise 0.
    pub fn number(&self) -> usize {
        match self.0.last() {
            Some(Argument::Number(number)) => number.unsigned_abs() as usize,
            _ => 0,
        }
    }

    /// The same, cut down to `size`, which is no more than its own.
    pub fn cut_to(&self, size: usize) -> Input {
        let first = match &self.0[0] {
            Argument::Number(_) => Argument::Number(size as i32),
            Argument::List(list) => Argument::List(list[..size].into()),
            Argument::Word(word) => Argument::Word(word[..size].into()),
        };
        self.with(0, first)
    }

    /// The same, with another argument at `place`.
    pub fn with(&self, place: usize, argument: Argument) -> Input {
        let mut input = self.clone();
        input.0[place] = argument;
        input
    }
}

impl From<Vec<i32>> for Input {
    fn from(list: Vec<i32>) -> Input {
        Input(vec![Argument::List(list)])
    }
}

/// An argument is written as JSON, as it is in LeetCode's examples.
impl fmt::Display for Argument {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Argument::Number(number) => write!(f, "{number}"),
            Argument::List(list) => write!(f, "{list:?}"),
            Argument::Word(word) => write!(f, "{word:?}"),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.0.iter().format(", "))
    }
}
