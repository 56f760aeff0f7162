//! A problem's parameters, and the inputs that they allow.

use super::{Argument, Input};
use std::ops::RangeInclusive;

/// The codes of the letters a to z.
pub const LETTERS: RangeInclusive<i32> = b'a' as i32..=b'z' as i32;

/// A parameter's type, and its bounds.
#[derive(Clone, Debug)]
pub enum Kind {
    /// A whole number in this range.
    Number(RangeInclusive<i32>),
    /// A list of whole numbers.
    List {
        /// What one of them is called, such as "pile".
        item: &'static str,
        /// How many there may be.
        count: RangeInclusive<usize>,
        /// What each may be.
        values: RangeInclusive<i32>,
    },
    /// A word of so many letters.
    Word(RangeInclusive<usize>),
}

/// A parameter of a problem's method.
#[derive(Clone, Debug)]
pub struct Parameter {
    /// Its name in the problem's statement.
    pub name: &'static str,
    /// What it may be.
    pub kind: Kind,
}

/// Something more that is promised of an input: in words, and as a test.
type Promise = (&'static str, fn(&Input) -> bool);

/// A set of inputs.
#[derive(Clone, Debug)]
pub struct Limits {
    /// The parameters, in order.
    pub parameters: Vec<Parameter>,
    /// What else holds.
    pub promises: Vec<Promise>,
}

impl Kind {
    fn admits(&self, argument: &Argument) -> bool {
        match (self, argument) {
            (Kind::Number(range), Argument::Number(n)) => range.contains(n),
            (Kind::List { count, values, .. }, Argument::List(list)) => {
                count.contains(&list.len())
                    && list.iter().all(|item| values.contains(item))
            }
            (Kind::Word(length), Argument::Word(word)) => {
                length.contains(&word.len())
                    && word.bytes().all(|code| LETTERS.contains(&code.into()))
            }
            _ => false,
        }
    }
}

impl Limits {
    /// Every input of one argument of this kind.
    pub fn of(name: &'static str, kind: Kind) -> Limits {
        Limits { parameters: Vec::new(), promises: Vec::new() }.and(name, kind)
    }

    /// Every row of `count` piles of `values`.
    pub fn piles(
        name: &'static str,
        count: RangeInclusive<usize>,
        values: RangeInclusive<i32>,
    ) -> Limits {
        Limits::of(name, Kind::List { item: "pile", count, values })
    }

    /// The same, with one more parameter.
    pub fn and(mut self, name: &'static str, kind: Kind) -> Limits {
        self.parameters.push(Parameter { name, kind });
        self
    }

    /// Those of the inputs that keep a promise.
    pub fn promising(
        mut self,
        words: &'static str,
        test: fn(&Input) -> bool,
    ) -> Limits {
        self.promises.push((words, test));
        self
    }

    /// The size of the largest input.
    pub fn largest(&self) -> usize {
        match &self.parameters[0].kind {
            Kind::Number(range) => range.end().unsigned_abs() as usize,
            Kind::List { count, .. } | Kind::Word(count) => *count.end(),
        }
    }

    /// What the first argument may be, or each of its items.
    pub fn values(&self) -> RangeInclusive<i32> {
        match &self.parameters[0].kind {
            Kind::Number(values) | Kind::List { values, .. } => values.clone(),
            Kind::Word(_) => LETTERS,
        }
    }

    /// Whether a function for these inputs could be called on `other`'s.
    pub fn has_the_types_of(&self, other: &Limits) -> bool {
        let types = |limits: &Limits| -> Vec<_> {
            let kinds = limits.parameters.iter().map(|it| &it.kind);
            kinds.map(std::mem::discriminant).collect()
        };
        types(self) == types(other)
    }

    /// Whether `input` is one of the inputs.
    pub fn admit(&self, input: &Input) -> bool {
        let mut pairs = self.parameters.iter().zip(&input.0);
        self.parameters.len() == input.0.len()
            && pairs.all(|(parameter, it)| parameter.kind.admits(it))
            && self.promises.iter().all(|(_, holds)| holds(input))
    }

    /// `input` if it is admitted, or can be when its list's last item is one
    /// more or one less.
    pub fn fit(&self, input: Input) -> Option<Input> {
        if self.admit(&input) {
            return Some(input);
        }
        let (last, rest) = input.list().split_last()?;
        let nudged = [last - 1, last + 1].map(|last| [rest, &[last]].concat());
        let nudged = nudged.map(|list| input.with(0, Argument::List(list)));
        nudged.into_iter().find(|input| self.admit(input))
    }
}
