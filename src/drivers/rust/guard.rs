//! The guard: stops the driver when it is late, and passes on its reports with
//! the start of what was printed.

use super::child::{self, Child, Event, Find};
use std::io;
use std::time::{Duration, Instant};

const PRINTED_IN_A_CALL: usize = 1000;
const PRINTED_IN_ALL: usize = 6000;
const ERROR_TEXT: usize = 4000;

/// Adds as much of `line` as leaves `text` within `most` bytes.
fn keep(text: &mut String, line: &str, most: usize) {
    for letter in line.chars() {
        if text.len() < most {
            text.push(letter);
        }
    }
}

/// Prints `text` as whole lines.
fn quote(text: &str) {
    text.lines().for_each(|line| println!("{line}"));
}

fn starts_an_error(line: &str) -> bool {
    line.starts_with("thread '") || line.contains("memory allocation of ")
}

/// Runs the driver on standard input, whose first line gives the time.
pub fn run(find: Find) {
    child::serve_if_child(find);
    let input = io::read_to_string(io::stdin()).unwrap();
    let (limits, inputs) = input.split_once('\n').unwrap();
    let (for_a_call, in_all) = limits.split_once(' ').unwrap();
    let [for_a_call, in_all] = [for_a_call, in_all]
        .map(|limit| Duration::from_millis(limit.parse().unwrap()));

    let mut child = Child::start(inputs.into()).unwrap();
    let end = Instant::now() + in_all;
    let mut deadline = end.min(Instant::now() + for_a_call);
    let (mut printed, mut error, mut quoted) =
        (String::new(), String::new(), 0);
    let last = loop {
        match child.next_event(deadline) {
            Event::Printed(line)
                if !error.is_empty() || starts_an_error(&line) =>
            {
                keep(&mut error, &line, ERROR_TEXT);
            }
            Event::Printed(line) => {
                keep(&mut printed, &line, PRINTED_IN_A_CALL)
            }
            Event::Reported(report) => {
                if quoted < PRINTED_IN_ALL {
                    quote(&printed);
                }
                quoted += std::mem::take(&mut printed).len();
                println!("@judge {report}");
                deadline = end.min(Instant::now() + for_a_call);
            }
            Event::Late if deadline == end => break "late total".into(),
            Event::Late => break "late call".into(),
            Event::Ended(status) if status.success() => return,
            Event::Ended(_) if !error.is_empty() => {
                break format!("error\n{error}");
            }
            Event::Ended(status) => break format!("ended {status}"),
        }
    };
    quote(&printed);
    quote(&format!("@judge {last}"));
}
