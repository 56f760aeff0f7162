//! The judge's driver for Rust: calls the reader's function on each input.

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::sync::Mutex;
use std::{fmt::Debug, str::FromStr};

/// What LeetCode supplies. A reader's own `Solution` shadows it.
pub mod supplied {
    /// The owner of the method.
    pub struct Solution;
}

/// For each slot, how often it was filled during this call, and with what last.
static SEEN: Mutex<BTreeMap<usize, (u64, String)>> =
    Mutex::new(BTreeMap::new());

/// Records one side of a comparison, and gives it back as it is.
pub fn saw<T: Debug>(slot: usize, value: T) -> T {
    let mut seen = SEEN.lock().unwrap();
    let (count, last) = seen.entry(slot).or_default();
    (*count, *last) = (*count + 1, format!("{value:?}"));
    value
}

/// A type in which a function may take an argument.
pub trait Argument {
    /// The argument that is written as `text`.
    fn parse(text: &str) -> Self;
}

fn number<T: FromStr>(text: &str) -> T {
    text.parse().ok().expect("a number does not fit the parameter's type")
}

impl<T: FromStr> Argument for Vec<T> {
    fn parse(text: &str) -> Self {
        text.trim_matches(['[', ']']).split(", ").map(number).collect()
    }
}

impl Argument for String {
    fn parse(text: &str) -> Self {
        text.trim_matches('"').into()
    }
}

impl Argument for &str {
    fn parse(text: &str) -> Self {
        <String as Argument>::parse(text).leak()
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn parse(text: &str) -> Self {
                number(text)
            }
        }
    )*};
}
numbers!(i32, i64, u32, u64, usize);

macro_rules! borrowed_lists {
    ($($list:ty),*) => {$(
        impl<T: FromStr + 'static> Argument for $list {
            fn parse(text: &str) -> Self {
                let list: &mut Vec<T> = Box::leak(Box::new(Vec::parse(text)));
                list
            }
        }
    )*};
}
borrowed_lists!(&[T], &mut [T], &Vec<T>, &mut Vec<T>);

/// The arguments of one call.
pub struct Input<'a>(std::str::Split<'a, char>);

impl Input<'_> {
    /// The next of them.
    pub fn take<T: Argument>(&mut self) -> T {
        T::parse(self.0.next().unwrap())
    }
}

/// Reports `function`'s answer to each line of standard input.
pub fn serve<A: Debug>(function: impl Fn(&mut Input) -> A) {
    println!("\n@stone-judge ready");
    eprintln!("\n@stone-judge ready");
    let mut line = String::new();
    while io::stdin().read_line(&mut line).is_ok_and(|length| length > 0) {
        let answer = function(&mut Input(line.trim_end().split('\t')));
        let mut report = String::new();
        let seen = std::mem::take(&mut *SEEN.lock().unwrap());
        for (slot, (count, last)) in seen {
            report += &format!("{slot}:{count}:{last} ");
        }
        // Where there is no answer, LeetCode asks for -1.
        let answer = format!("{answer:?}").replace("None", "-1");
        let report = format!("\n@stone-judge {report}={answer}\n");
        io::stderr().write_all(report.as_bytes()).unwrap();
        line.clear();
    }
}
