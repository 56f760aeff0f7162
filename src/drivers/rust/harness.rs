//! Checks the code above on the cases below, and prints a verdict.
//!
//! The program runs a copy of itself to call the code, so that it outlives a
//! crash, an endless loop or a full stack.

use std::io::{BufReader, Read, Write, stdout};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::{collections::HashMap, fmt::Debug, thread, time::Duration};

/// A column is believed once it has matched this many answers.
const SURE: usize = 30;
/// The most characters that are quoted.
const KEPT: usize = 1000;
/// Parts what the copy prints from what it answers.
const MARK: char = '\x1e';

/// One way to answer the cases: a right one, or a known mistake.
struct Column {
    reading: usize,
    meaning: &'static str,
    key: &'static str,
}

/// An input, what to say if it fails, and each column's answer.
struct Case {
    arguments: &'static str,
    shown: &'static str,
    seconds: &'static str,
    reached: &'static str,
    slow: &'static str,
    deep: &'static str,
    hint: &'static str,
    lesson: &'static str,
    answers: Vec<&'static str>,
}

fn clip(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.into(),
    }
}

fn quote(text: &str) -> String {
    let text = clip(text, KEPT);
    format!("    {}", text.trim_end_matches('\n').replace('\n', "\n    "))
}

fn is_number(answer: &str) -> bool {
    answer.parse::<i128>().is_ok()
}

/// The answers so far, and the verdict that they lead to.
#[derive(Default)]
struct Trial {
    book: &'static str,
    texts: HashMap<&'static str, &'static str>,
    columns: Vec<Column>,
    cases: Vec<Case>,
    streaks: Vec<usize>,
    answers: Vec<String>,
    prints: Vec<String>,
}

impl Trial {
    fn new(data: &[&'static str]) -> Trial {
        let mut trial = Trial { book: data[0], ..Trial::default() };
        for line in &data[1..] {
            let row: Vec<_> = line.split('|').collect();
            match row[0] {
                "say" => _ = trial.texts.insert(row[1], row[2]),
                "column" => trial.columns.push(Column {
                    reading: row[1].parse().unwrap(),
                    meaning: row[2],
                    key: row[3],
                }),
                _ => trial.cases.push(Case {
                    arguments: row[1],
                    shown: if row[2].is_empty() { row[1] } else { row[2] },
                    seconds: row[3],
                    reached: row[4],
                    slow: row[5],
                    deep: row[6],
                    hint: row[7],
                    lesson: row[8],
                    answers: row[9].split(' ').collect(),
                }),
            }
        }
        trial.streaks = vec![0; trial.columns.len()];
        trial
    }

    /// The next case, if there is one with a column that may match it.
    fn next_case(&self) -> Option<&Case> {
        let done = self.answers.len();
        let case = self.cases.get(done)?;
        self.streaks[..case.answers.len()].contains(&done).then_some(case)
    }

    fn record(&mut self, answer: String, printed: String) {
        let done = self.answers.len();
        for (column, &expected) in self.cases[done].answers.iter().enumerate() {
            let matches = match expected {
                "=" => answer == self.answers[done - 1],
                _ => expected == "?" || expected == answer,
            };
            if self.streaks[column] == done && matches {
                self.streaks[column] += 1;
            }
        }
        self.answers.push(answer);
        self.prints.push(printed);
    }

    fn fill(&self, text: &str, blanks: &[(&str, &str)]) -> String {
        let mut blanks: HashMap<_, _> = blanks.iter().copied().collect();
        blanks.insert("book", self.book);
        let pieces = text.split('$').enumerate();
        pieces
            .map(|(at, it)| if at % 2 == 1 { blanks[it] } else { it })
            .collect()
    }

    fn say(
        &self,
        key: &str,
        case: &Case,
        printed: &str,
        blanks: &[(&str, &str)],
    ) -> String {
        let printed = match printed {
            "" => String::new(),
            _ => self.fill(self.texts["printed"], &[("text", &quote(printed))]),
        };
        let usual = [
            ("input", case.shown),
            ("seconds", case.seconds),
            ("reached", case.reached),
            ("printed", &printed),
        ];
        self.fill(self.texts[key], &[&usual, blanks].concat())
    }

    /// The right column that the answers are to be held to.
    fn reading(&self, best: usize) -> usize {
        if self.streaks[best] >= SURE.min(self.answers.len()) {
            return self.columns[best].reading;
        }
        let mut firsts = self.cases[0].answers.iter().zip(&self.columns);
        let alike = firsts.position(|(right, column)| {
            !column.meaning.is_empty()
                && is_number(right) == is_number(&self.answers[0])
        });
        alike.unwrap_or(0)
    }

    /// The verdict, if the next case ends as the text `stop` describes.
    fn verdict(&self, stop: &str, printed: &str, error: &str) -> String {
        let done = self.answers.len();
        let longest = self.streaks.iter().max().unwrap();
        let best = self.streaks.iter().position(|it| it == longest).unwrap();
        let reading = self.reading(best);
        let failed = self.streaks[reading];
        let Some(case) = self.cases.get(failed) else {
            return self.fill(self.texts[self.columns[reading].key], &[]);
        };
        if failed == done {
            return self.say(stop, case, printed, &[("error", &quote(error))]);
        }
        let yours = &self.answers[failed];
        let hint = match yours.as_str() {
            _ if *longest == done && done >= SURE => self.columns[best].key,
            "nothing" => "nothing",
            _ => case.hint,
        };
        let blanks: [(_, &str); 5] = [
            ("yours", &clip(yours, 60)),
            ("right", case.answers[reading]),
            ("meaning", self.columns[reading].meaning),
            ("hint", &self.fill(self.texts[hint], &[])),
            ("lesson", &self.fill(case.lesson, &[])),
        ];
        self.say("wrong", case, &self.prints[failed], &blanks)
    }
}

/// A type that a parameter may have.
pub trait Argument {
    /// Reads one from a case.
    fn read(text: &'static str) -> Self;
}

macro_rules! arguments {
    ($($type:ty = $read:expr;)*) => {
        $(impl Argument for $type {
            fn read(text: &'static str) -> Self {
                let read: fn(&'static str) -> Self = $read;
                read(text)
            }
        })*
    };
}

arguments! {
    i32 = |text| text.parse().unwrap();
    i64 = |text| text.parse().unwrap();
    u32 = |text| text.parse().unwrap();
    u64 = |text| text.parse().unwrap();
    usize = |text| text.parse().unwrap();
    String = |text| text.trim_matches('"').into();
    &'static str = |text| text.trim_matches('"');
    &'static [u8] = |text| text.trim_matches('"').as_bytes();
}

impl<T: Argument> Argument for Vec<T> {
    fn read(text: &'static str) -> Self {
        text.trim_matches(['[', ']']).split(", ").map(T::read).collect()
    }
}

impl<T: Argument> Argument for &'static [T] {
    fn read(text: &'static str) -> Self {
        Vec::read(text).leak()
    }
}

impl<T: Argument> Argument for &'static mut [T] {
    fn read(text: &'static str) -> Self {
        Vec::read(text).leak()
    }
}

impl<T: Argument> Argument for &'static Vec<T> {
    fn read(text: &'static str) -> Self {
        Box::leak(Box::new(Vec::read(text)))
    }
}

/// The text of a case's first argument, and of its second if it has one.
pub type Input = (&'static str, Option<&'static str>);

/// A function that may be the one to check.
pub trait Candidate<Parameters> {
    /// Its answer, if it takes as many arguments as `input` has.
    fn answer(&self, input: Input) -> Option<String>;
}

impl<A: Argument, R: Debug, F: Fn(A) -> R> Candidate<(A,)> for F {
    fn answer(&self, (a, b): Input) -> Option<String> {
        b.is_none().then(|| spell(self(A::read(a))))
    }
}

impl<A: Argument, B: Argument, R: Debug, F: Fn(A, B) -> R> Candidate<(A, B)>
    for F
{
    fn answer(&self, (a, b): Input) -> Option<String> {
        b.map(|b| spell(self(A::read(a), B::read(b))))
    }
}

/// Any other function. Rust tries this only after [`Candidate`], since its
/// method takes one more reference.
#[allow(dead_code, reason = "every function may be a candidate")]
pub trait Unfit {
    /// It has no answer.
    fn answer(&self, _: Input) -> Option<String> {
        None
    }
}

impl<F> Unfit for &F {}

/// An answer, as the cases would spell it. They have -1 for "impossible".
fn spell(answer: impl Debug) -> String {
    let text = format!("{answer:?}");
    match text.strip_prefix("Some(").and_then(|it| it.strip_suffix(')')) {
        Some(inner) => inner.into(),
        None if text == "None" => "-1".into(),
        None if text == "()" => "nothing".into(),
        None => text,
    }
}

/// Defines `main`, to check the function or method of one of these names.
#[macro_export]
macro_rules! check {
    ([$($name:ident),*], $data:expr) => {
        /// Stands in for whatever the code does not define.
        #[allow(dead_code, non_snake_case)]
        mod absent {
            pub struct Solution;
            pub trait Methods { $(fn $name() {})* }
            impl Methods for super::Solution {}
            $(pub fn $name() {})*
        }
        #[allow(unused_imports)]
        use absent::*;

        fn main() {
            #[allow(unused_imports)]
            use harness::{Candidate, Unfit};
            harness::check(&$data, |input| {
                None$(
                    .or_else(|| (&Solution::$name).answer(input))
                    .or_else(|| (&$name).answer(input))
                )*
            });
        }
    };
}

/// Ends what the code has printed on one case, and tells how the call ended.
fn tell(outcome: &str) {
    eprint!("{MARK}");
    print!("{MARK}{outcome}{MARK}");
    _ = stdout().flush();
}

/// Answers every case, in the copy.
fn answer_all(trial: Trial, solve: fn(Input) -> Option<String>) {
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().filter(|place| place.file() == file!());
        let line = place.map(|place| format!("Line {}: ", place.line()));
        let text = panic.to_string();
        let message = text.split_once('\n').map_or("", |(_, message)| message);
        tell(&format!("crash {}{message}", line.unwrap_or_default()));
    }));
    let work = move || {
        for case in trial.cases {
            let input = match case.arguments.split_once("], ") {
                Some((list, number)) => (list, Some(number)),
                None => (case.arguments, None),
            };
            match solve(input) {
                Some(answer) => tell(&format!("answer {answer}")),
                None => tell("missing "),
            }
        }
    };
    _ = thread::Builder::new().stack_size(64 << 20).spawn(work).unwrap().join();
}

/// The start of each piece of a stream, between one mark and the next.
fn pieces(stream: impl Read + Send + 'static) -> Receiver<String> {
    let (sender, receiver) = channel();
    thread::spawn(move || {
        let mut piece = Vec::new();
        let bytes = BufReader::new(stream).bytes().map_while(Result::ok);
        for byte in bytes.chain([MARK as u8]) {
            if byte == MARK as u8 {
                _ = sender.send(String::from_utf8_lossy(&piece).into_owned());
                piece.clear();
            } else if piece.len() <= 4 * KEPT {
                piece.push(byte);
            }
        }
    });
    receiver
}

/// Follows the copy's output and errors, case by case.
fn follow(
    mut trial: Trial,
    output: Receiver<String>,
    errors: Receiver<String>,
) -> String {
    while let Some(case) = trial.next_case() {
        let limit = Duration::from_secs(case.seconds.parse().unwrap());
        let printed = match output.recv_timeout(limit) {
            Err(RecvTimeoutError::Timeout) => {
                return trial.verdict(case.slow, "", "");
            }
            printed => printed.unwrap_or_default(),
        };
        let complaint = errors.recv().unwrap_or_default();
        let Ok(outcome) = output.recv() else {
            let is_deep = complaint.contains("overflowed its stack");
            let stop = if is_deep { case.deep } else { "crash" };
            let error = format!("The program ended.\n{complaint}");
            return trial.verdict(stop, &printed, &error);
        };
        let printed = printed + &complaint;
        match outcome.split_once(' ').unwrap_or_default() {
            ("answer", answer) => trial.record(answer.into(), printed),
            ("missing", _) => return trial.verdict("missing", "", ""),
            (_, error) => return trial.verdict("crash", &printed, error),
        }
    }
    trial.verdict("", "", "")
}

/// Prints the verdict on `solve`.
pub fn check(data: &[&'static str], solve: fn(Input) -> Option<String>) {
    let trial = Trial::new(data);
    if std::env::args().any(|argument| argument == "--answer") {
        return answer_all(trial, solve);
    }
    let mut copy = Command::new(std::env::current_exe().unwrap())
        .arg("--answer")
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .expect("the program can start a copy of itself");
    let output = pieces(copy.stdout.take().unwrap());
    let errors = pieces(copy.stderr.take().unwrap());
    println!("\n{}", follow(trial, output, errors));
    _ = copy.kill();
    _ = copy.wait();
}
