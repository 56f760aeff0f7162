//! Rust, optimised as on the judges, so that arithmetic wraps.

use super::{Function, Language, Outline, Plan};

/// Rust.
pub const RUST: Language = Language {
    name: "Rust",
    extensions: &["rs"],
    telltale: r"(?m)^\s*(pub )?fn \w+\(",
    prose: r##"//.*|/\*(?s:.*?)\*/|r#"(?s:.*?)"#|"(?s:\\.|[^"\\])*"|'(?:\\.|[^'\\])'"##,
    definition: r"(?-u)\bfn\s+(\w+)",
    input: r"(?-u)\bstdin\b|\binput!",
    missing: r"\|\s*(?:pub )?(?:use|extern crate) (\w+).*\n.*(?:unlinked|undeclared|missing|find) crate",
    missing_cure: "The judge compiles with plain rustc, which has only `std`. \
        Do without it,\nor build a whole program with cargo and judge that:\n    \
        stone-judge -- target/release/NAME",
    toolchain: "Rust, from https://rustup.rs",
    retype: Some(("-> bool", "-> i32")),
    seconds: 2,
    older: None,
    plan,
};

fn plan(outline: &Outline, function: Option<&Function>) -> Plan {
    let build = |edition| {
        format!(
            "rustc solution.rs --edition {edition} -Copt-level=2 \
             --cap-lints=allow --color=never"
        )
    };
    let text = function.map_or(outline.text.clone(), |f| driven(outline, f));
    Plan {
        source: ("solution.rs", text),
        support: &[("driver.rs", include_str!("drivers/driver.rs"))],
        builds: vec![build(2024), build(2021)],
        run: "./solution".into(),
    }
}

/// The file as a crate of its own, whose `main` is the driver's.
fn driven(outline: &Outline, function: &Function) -> String {
    let outline = outline
        .edit(r"(?-u)\bfn\s+main\b", "fn readers_main")
        .edit(r"(?-u)\buse\s+(super|crate)::(\w+::)*(Solution|\*)\s*;", "")
        // A repository's own trait is not here, and only forwards the call.
        .edit(
            r"(?-u)\bimpl\s+(super|crate)::[\w:]+\s+for\b",
            "#[cfg(any())] impl Trait for",
        )
        .edit(r"(?-u)\b(super|crate)::(\w+::)*Solution\b", "Solution");
    let mut path = function.owners.clone();
    path.push(function.name.clone());
    format!(
        "{}\n#[path = \"driver.rs\"]\nmod stone_judge;\n\
         use stone_judge::supplied::*;\n\
         fn main() {{ stone_judge::serve({}) }}\n",
        outline.text,
        path.join("::")
    )
}
