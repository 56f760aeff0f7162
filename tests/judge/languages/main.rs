//! The judge from end to end in the other languages, which must be installed:
//! `cargo test --test judge_languages`.

mod cpp;
mod java;
mod javascript;
mod programs;
mod python;
mod self_checking;
#[path = "../support.rs"]
mod support;
