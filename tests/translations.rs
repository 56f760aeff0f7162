//! The judge passes every translation. This needs Python, Java, C++ and Node.js.

use std::process::Command;

#[test]
fn the_judge_passes_every_translation() {
    let mut book = Command::new(env!("CARGO_BIN_EXE_book"));
    book.args(["internal", "judge", "--translations"]);
    let status = book.arg(env!("CARGO_BIN_EXE_stone-judge")).status().unwrap();
    assert!(status.success());
}
