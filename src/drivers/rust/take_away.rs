//! Follows the script at the end of this file, and stops at the first step that
//! fails.

use super::child::{self, Child, Event, Find};
use std::time::{Duration, Instant};

/// The next report, or else the `group`'s words for why there is none.
fn next_report<'a>(
    child: &mut Child,
    group: &[&'a str],
) -> Result<String, &'a str> {
    let seconds = Duration::from_secs(group[1].parse().unwrap());
    let deadline = Instant::now() + seconds;
    loop {
        match child.next_event(deadline) {
            Event::Printed(text) => print!("{text}"),
            Event::Reported(report) => return Ok(report),
            Event::Ended(_) => return Err(group[4]),
            Event::Late => return Err(group[5]),
        }
    }
}

/// The exit status, and the words to print.
fn follow(script: &[Vec<&str>]) -> (i32, String) {
    let cases = script.iter().filter(|step| step[0] == "case");
    let inputs: Vec<&str> = cases.map(|step| step[2]).collect();
    let mut child = Child::start(inputs.join("\n")).unwrap();
    let mut group = &script[0];
    for step in script {
        let before_answer = match step[0] {
            "group" => {
                group = step;
                continue;
            }
            "end" => return (0, step[1].into()),
            "find" => ' ',
            _ => '=',
        };
        let report = next_report(&mut child, group);
        let text = report.as_deref().unwrap_or_default();
        let given = text.split_once(before_answer).unwrap_or_default().1;
        if given != step[1] {
            let words = *report.as_ref().err().unwrap_or(&group[3]);
            let words = words
                .replace("{right}", step[1])
                .replace("{input}", step[step.len() - 1])
                .replace("{given}", given);
            return (group[2].parse().unwrap(), words);
        }
    }
    panic!("the script has no end")
}

/// Follows the script, prints the words that it leads to, and exits.
pub fn run(find: Find, lines: &[&str]) {
    child::serve_if_child(find);
    let script: Vec<Vec<&str>> =
        lines.iter().map(|line| line.split('|').collect()).collect();
    let (status, words) = follow(&script);
    println!("\n{words}");
    std::process::exit(status);
}
