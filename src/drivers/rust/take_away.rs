//! Tries the cases at the end of this file, and stops at the first that fails.

use super::child::{self, Child, Event, Find};
use std::time::{Duration, Instant};

const SECONDS: u64 = 30;

/// The next report, or how the call failed.
fn next_report(child: &mut Child) -> Result<String, &'static str> {
    let deadline = Instant::now() + Duration::from_secs(SECONDS);
    loop {
        match child.next_event(deadline) {
            Event::Printed(text) => print!("{text}"),
            Event::Reported(report) => return Ok(report),
            Event::Late => return Err("Too slow"),
            Event::Ended(_) => return Err("Crashed"),
        }
    }
}

fn try_all(cases: &[Vec<&str>]) -> Result<(), String> {
    let inputs: Vec<_> = cases.iter().map(|case| case[0]).collect();
    let mut child =
        Child::start(inputs.join("\n")).map_err(|it| it.to_string())?;
    if next_report(&mut child)? == "absent" {
        Err("There is no function to check. Keep the starter's signature.")?;
    }
    // The forms of the answer that have been right so far.
    let mut forms: Vec<_> = (1..cases[0].len()).collect();
    for case in cases {
        let input = case[0];
        let report = next_report(&mut child)
            .map_err(|how| format!("{how} on {input}"))?;
        let answer = report.split_once('=').unwrap_or_default().1;
        let expected: Vec<_> = forms.iter().map(|&form| case[form]).collect();
        forms.retain(|&form| case[form] == answer);
        if forms.is_empty() {
            return Err(format!(
                "Wrong on {input}\nYour answer:  {answer}\nRight answer: {}",
                expected.join(" or ")
            ));
        }
    }
    Ok(())
}

/// Prints the verdict on the cases in `pieces`, and exits accordingly.
pub fn run(find: Find, pieces: &[&str]) {
    child::serve_if_child(find);
    let text = pieces.concat();
    let cases: Vec<_> =
        text.lines().map(|it| it.split('|').collect()).collect();
    if let Err(verdict) = try_all(&cases) {
        println!("\n{verdict}");
        std::process::exit(1);
    }
    println!("\nAll {} answers were right.", cases.len());
}
