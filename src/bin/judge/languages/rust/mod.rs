//! Rust, optimised as on the judges, so that arithmetic wraps.

use super::{Call, Language, Plan, Source};
use itertools::{Itertools, chain};
use stone_game::drivers::rust::DRIVER;

/// Rust.
pub static RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    grammar: || tree_sitter_rust::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "crate::stone_judge::saw",
    has_truthy_numbers: false,
    needs_main: true,
    missing: r"\|\s*(?:pub )?(?:use|extern crate) (\w+).*\n.*(?:unlinked|undeclared|missing|find) crate",
    missing_cure: |_| {
        "The judge compiles with plain rustc, which has only `std`. Do \
         without it, or build a whole program with cargo and judge that:\n    \
         stone-judge -- target/release/NAME"
    },
    toolchain: "Rust, from https://rustup.rs",
    seconds: 2,
    plan,
};

const COMPILE: &str =
    "rustc solution.rs -Copt-level=2 --cap-lints=allow --color=never";

/// On Windows, the size of the stack is set when a program is linked.
const STACK: &str = if cfg!(all(windows, target_env = "msvc")) {
    "-Clink-arg=/STACK:268435456"
} else if cfg!(windows) {
    "-Clink-arg=-Wl,--stack,268435456"
} else {
    ""
};

fn plan(source: &Source, call: Option<Call>) -> Plan {
    let build = |edition| format!("{COMPILE} {STACK} --edition {edition}");
    let rename = |capture, name: &'static str| {
        source.find(capture).map(move |(span, _)| (span, name.to_owned()))
    };
    let edits = chain(
        rename("main", "readers_main"),
        rename("distant_solution", "Solution"),
    );
    Plan {
        file: "solution.rs",
        text: call.map_or(source.text.clone(), |_| source.edited(edits)),
        hook: call.map_or(String::new(), hook),
        support: vec![("driver.rs", DRIVER.into())],
        builds: vec![build(2024), build(2021)],
        // Without the hook there is no `Solution`, so only a fault of syntax is
        // told better alone.
        recheck: (source.flaws > 0).then(|| build(2021) + " --crate-type lib"),
        run: "./solution".into(),
        ..Plan::default()
    }
}

/// The driver, and a `main` that hands it the function.
fn hook(Call { function, parameters }: Call) -> String {
    let path = chain(&function.owners, [&function.name]).join("::");
    let arity = parameters.len();
    format!(
        "\n#[path = \"driver.rs\"]\nmod stone_judge;\n\
         use stone_judge::prelude::*;\n\
         fn main() {{ use stone_judge::{{Fit as _, Unfit as _}}; \
         stone_judge::serve(\"\", (&{path}).adapted({arity})) }}\n"
    )
}
