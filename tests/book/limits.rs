//! A listing that never ends is stopped, and a busy machine stops no other.

use crate::fixture::*;

/// A book with a limit of one second, whose listing runs `code`.
fn running(code: &str) -> Fixture {
    let book = Fixture::new();
    book.hurried().edit(SOLVER, "2 + 3", code);
    book
}

#[test]
fn one_that_works_without_end_times_out_in_any_thread() {
    let spin = "loop { std::hint::spin_loop() }";
    let in_a_thread = format!("std::thread::spawn(|| {spin}).join().unwrap()");
    for code in [spin, &in_a_thread] {
        let cause = "timed out, after 1s of processor time";
        running(code).fails(CHECK, &["one.md:3", cause]);
    }
}

#[test]
fn one_that_waits_or_polls_without_end_times_out() {
    for wait in ["park()", "sleep(std::time::Duration::from_millis(20))"] {
        running(&format!("loop {{ std::thread::{wait} }}"))
            .fails(CHECK, &["one.md:3", "timed out, after 1s of waiting"]);
    }
}

#[test]
fn a_long_output_is_not_a_time_out() {
    let book = Fixture::new();
    book.edit(
        MAIN,
        "answer());",
        "answer()); print!(\"{}\", \"x\\n\".repeat(100_000));",
    );
    book.write(OUT, &format!("5\n{}", "x\n".repeat(100_000))).passes(CHECK);
}

#[test]
#[cfg(target_os = "linux")]
fn time_in_the_queue_for_a_processor_is_not_charged_to_the_listing() {
    // For twice its limit, it shares one processor with four busy programs.
    let crowded = r#"use std::process::{Command, id};
        let pin = "taskset -pc $(cut -d' ' -f39 /proc/$0/stat) $0";
        let mut sh = Command::new("sh");
        let pinned = sh.args(["-c", pin, &id().to_string()]).output().unwrap();
        assert!(pinned.status.success());
        let busy = ["2", "sh", "-c", "while :; do :; done"];
        let mut others =
            [(); 4].map(|()| Command::new("timeout").args(busy).spawn().unwrap());
        while others.iter_mut().any(|it| it.try_wait().unwrap().is_none()) {}
        5"#;
    running(crowded).passes(CHECK);
}

#[test]
#[cfg(unix)]
fn a_stall_longer_than_the_time_limit_is_not_charged_to_the_listing() {
    // The listing freezes the checker, sleeps, thaws it, and works on a little.
    let stall = r#"let checker = std::os::unix::process::parent_id();
        let script = "kill -STOP $0; sleep 1.5; kill -CONT $0; sleep 0.1";
        let mut sh = std::process::Command::new("sh");
        sh.args(["-c", script, &checker.to_string()]).status().unwrap();
        5"#;
    running(stall).passes(CHECK);
}
