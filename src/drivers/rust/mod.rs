//! Rust. The other files here are no part of this crate: lib.rs lists them, for
//! the linters.

use super::starter::{Spelling, Starters};
use super::{Frame, Language};
use crate::problems::record::Parameter;

/// The driver's module.
pub const DRIVER: &str = include_str!("driver.rs");

/// What comes after the reader's code, given the file that runs the driver and
/// the arguments of its `run`.
macro_rules! after {
    ($runner:literal, $arguments:literal) => {
        concat!(
            "\n#[macro_use]\n#[allow(dead_code)]\nmod stone_judge {\n",
            "pub mod driver {\n",
            include_str!("driver.rs"),
            "}\n\n#[macro_use]\npub mod child {\n",
            include_str!("child.rs"),
            "}\n\npub mod runner {\n",
            include_str!($runner),
            "}\n}\n\nstone_judge_find!($call$);\n\n",
            "fn main() {\n    stone_judge::runner::run(",
            $arguments,
            ");\n}\n"
        )
    };
}

/// Rust.
pub static RUST: Language = Language {
    id: "rust",
    name: "Rust",
    extension: "rs",
    file: "check.rs",
    commands: &[
        "rustc --edition 2024 -O --cap-lints=allow check.rs",
        "./check",
    ],
    flags: &[
        // Optimised as on LeetCode, so that arithmetic wraps.
        "--edition 2024 -Copt-level=2",
        // In full, a dozen errors would be more than the service can send.
        "--cap-lints=allow --error-format=short",
    ],
    sign: r"\bfn \w+\(",
    replace: &[("fn main(", "fn _readers_main(")],
    extra: None,
    check: Frame { before: "", after: after!("guard.rs", "stone_judge_find") },
    take_away: Frame {
        before: "",
        after: after!("take_away.rs", "stone_judge_find, &[\n$script$\n]"),
    },
    starters: Starters {
        leetcode: Spelling {
            template: include_str!("leetcode.txt"),
            snake_case: true,
            parameters: ["$name$: i32", "$name$: Vec<i32>", "$name$: String"],
            answers: ["i32", "bool", "String"],
        },
        book: Spelling {
            template: include_str!("starter.txt"),
            snake_case: true,
            parameters: ["$name$: usize", "$name$: &[i32]", "$name$: &str"],
            answers: ["i64", "bool", "&'static str"],
        },
    },
    call,
};

/// The arguments of `stone_judge_find!`.
fn call(names: &[&str], parameters: &[Parameter]) -> String {
    format!("{}, {}", parameters.len(), names.join(", "))
}
