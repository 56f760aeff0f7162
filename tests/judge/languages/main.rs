//! The judge from end to end in the other languages, which must be installed:
//! `cargo test --test judge_languages`. These files have faults or odd shapes;
//! the plain right ones are the book's, in tests/translations.rs.

mod cpp;
mod java;
mod javascript;
mod python;
#[path = "../support.rs"]
mod support;
