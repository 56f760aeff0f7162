//! The guard: stops the driver when it is late, and passes on its reports with
//! the start of what was printed.

use super::child::{self, Child, Event, Find};
use std::io::{self, Write};
use std::time::{Duration, Instant};

const PRINTED_IN_A_CALL: usize = 1200;
const PRINTED_IN_ALL: usize = 4000;
const REPORT: usize = 4000;
const IN_ALL: usize = 21_000;

/// Adds `line` to `text`, unless that has `most` bytes already.
fn keep(text: &mut String, line: &str, most: usize) {
    if text.len() < most {
        text.push_str(line);
    }
}

/// Sends the start of `text` as a field of about `most` bytes, and gives its
/// size.
fn send(name: &str, text: &str, most: usize) -> usize {
    if text.is_empty() {
        return 0;
    }
    let mut field = name.to_owned();
    for letter in text.bytes() {
        if field.len() >= most {
            break;
        } else if letter.is_ascii_graphic() && !b"%&+\"\\".contains(&letter) {
            field.push(letter.into());
        } else if letter == b' ' {
            field.push('+');
        } else {
            field += &format!("%{letter:02X}");
        }
    }
    print!("{field}");
    io::stdout().flush().ok();
    field.len()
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
    let (mut printed, mut error) = (String::new(), String::new());
    // How many bytes have been sent of what was printed, and of reports.
    let (mut quoted, mut reported) = (0, 0);
    let last = loop {
        match child.next_event(deadline) {
            Event::Printed(line)
                if !error.is_empty() || starts_an_error(&line) =>
            {
                keep(&mut error, &line, REPORT);
            }
            Event::Printed(line) => {
                keep(&mut printed, &line, PRINTED_IN_A_CALL)
            }
            Event::Reported(_) if quoted + reported > IN_ALL => {
                break "full".into();
            }
            Event::Reported(report) => {
                if quoted < PRINTED_IN_ALL {
                    quoted += send("&p=", &printed, PRINTED_IN_A_CALL);
                }
                printed.clear();
                reported += send("&r=", &report, REPORT);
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
    send("&p=", &printed, PRINTED_IN_A_CALL);
    send("&r=", &last, REPORT);
}
