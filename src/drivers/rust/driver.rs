//! The driver for Rust: calls the reader's function on each input.

use std::io::{self, Write};
use std::{fmt::Debug, sync::Mutex, time::Instant};

/// What LeetCode supplies. A reader's own `Solution` shadows it.
pub mod prelude {
    /// The owner of the method.
    pub struct Solution;
}

/// For each slot, how often it was filled during this call, and with what last.
static SEEN: Mutex<Vec<(u64, String)>> = Mutex::new(Vec::new());

/// Records one side of a comparison, and gives it back as it is.
pub fn saw<T: Debug>(slot: usize, value: T) -> T {
    let mut seen = SEEN.lock().unwrap();
    while seen.len() <= slot {
        seen.push((0, String::new()));
    }
    seen[slot] = (seen[slot].0 + 1, format!("{value:?}"));
    value
}

/// A type in which a function may take an argument.
pub trait Argument {
    /// The argument that is written as `text`.
    fn parse(text: &str) -> Self;
}

impl<T: Argument + Clone> Argument for Vec<T> {
    fn parse(text: &str) -> Self {
        let mut list = Vec::new();
        for run in text[1..text.len() - 1].split(',') {
            let (pattern, length) = run.split_once('*').unwrap_or((run, "1"));
            let items = pattern.split(';').map(T::parse).cycle();
            list.extend(items.take(usize::parse(length)));
        }
        list
    }
}

macro_rules! arguments {
    ($($type:ty),* = |$text:ident| $parse:expr) => {$(
        impl Argument for $type {
            fn parse($text: &str) -> Self {
                $parse
            }
        }
    )*};
}
arguments!(String = |text| text[1..text.len() - 1].into());
arguments!(&'static str = |text| <String as Argument>::parse(text).leak());
arguments!(&'static [u8] = |text| <&str as Argument>::parse(text).as_bytes());
arguments!(
    i32,
    i64,
    i128,
    isize,
    u32,
    u64,
    usize = |text| {
        let number = text.trim_ascii().parse();
        number.expect("a number does not fit the parameter's type")
    }
);

macro_rules! borrowed_lists {
    ($($list:ty),*) => {$(
        impl<T: Argument + Clone> Argument for $list {
            fn parse(text: &str) -> Self {
                let list: &mut Vec<T> = Box::leak(Box::new(Vec::parse(text)));
                list
            }
        }
    )*};
}
borrowed_lists!(
    &'static [T],
    &'static mut [T],
    &'static Vec<T>,
    &'static mut Vec<T>
);

/// Takes an input, and gives the answer as `Debug` writes it.
pub type Function = Box<dyn Fn(&str) -> String>;

/// A function that can be given an input.
pub trait Fit<Parameters> {
    /// The function, if it takes `arity` arguments.
    fn adapted(&self, arity: usize) -> Option<Function>;
}

impl<A: Argument, R: Debug, F> Fit<(A,)> for F
where
    F: Fn(A) -> R + Copy + 'static,
{
    fn adapted(&self, arity: usize) -> Option<Function> {
        let function = *self;
        let adapted = move |a: &str| format!("{:?}", function(A::parse(a)));
        (arity == 1).then_some(Box::new(adapted))
    }
}

impl<A: Argument, B: Argument, R: Debug, F> Fit<(A, B)> for F
where
    F: Fn(A, B) -> R + Copy + 'static,
{
    fn adapted(&self, arity: usize) -> Option<Function> {
        let function = *self;
        let adapted = move |input: &str| {
            let (a, b) = input.split_once('\t').unwrap();
            format!("{:?}", function(A::parse(a), B::parse(b)))
        };
        (arity == 2).then_some(Box::new(adapted))
    }
}

/// Any other function. For `(&function).adapted(..)`, Rust tries this only
/// after [`Fit`], since its method takes one more reference.
pub trait Unfit {
    /// Nothing.
    fn adapted(&self, _arity: usize) -> Option<Function> {
        None
    }
}

impl<F> Unfit for &F {}

/// An answer as a report spells it. Where there is none, LeetCode asks for -1.
fn spell(answer: &str) -> &str {
    match answer.strip_prefix("Some(") {
        Some(rest) => &rest[..rest.len() - 1],
        None if answer == "None" => "-1",
        None => answer.strip_suffix(".0").unwrap_or(answer),
    }
}

fn report(text: &str) {
    // What the call printed belongs before its report.
    io::stdout().flush().ok();
    io::stderr().write_all(format!("\n@judge {text}\n").as_bytes()).unwrap();
}

/// Reports the answer to each line of standard input, given the name and the
/// function that were found.
pub fn serve(name: &str, function: Option<Function>) {
    let Some(function) = function else { return report("absent") };
    if std::env::var_os("STONE_JUDGE_SHOWS_OUTPUT").is_some() {
        println!("\n@judge ready");
    }
    report(&format!("ready {name}"));
    let mut line = String::new();
    while io::stdin().read_line(&mut line).is_ok_and(|length| length > 0) {
        let start = Instant::now();
        let answer = function(line.trim_ascii_end());
        let mut text = format!("{} ", start.elapsed().as_millis());
        for (slot, (count, last)) in SEEN.lock().unwrap().drain(..).enumerate()
        {
            if count > 0 {
                text += &format!("{slot}:{count}:{last} ");
            }
        }
        report(&format!("{text}={:.200}", spell(&answer)));
        line.clear();
    }
}
