//! C++, with GCC or Clang.

use super::{
    C_DEFINITION, C_PROSE, Function, Language, Outline, Plan, pattern,
};

/// C++.
pub const CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    telltale: r"#include\s*<|\bvector\s*<|\bpublic:",
    prose: C_PROSE,
    definition: C_DEFINITION,
    input: r"(?-u)\bcin\s*>>|\b(scanf|getline|getchar\w*|fread)\s*\(",
    missing: r"fatal error: '?([\w./+-]+)'?:? (?:No such file|file not found)",
    missing_cure: "The judge compiles one file, with only the standard \
        headers. Do without it.",
    toolchain: "a C++ compiler, such as GCC or Clang",
    retype: Some(("bool stoneGame", "int stoneGame")),
    seconds: 2,
    older: None,
    plan,
};

fn plan(outline: &Outline, function: Option<&Function>) -> Plan {
    let mut text = without_this_auto(&outline.text);
    let mut flags = "";
    if let Some(function) = function {
        let owner = function.owners.join("::");
        let name = &function.name;
        let callee = if function.in_class {
            format!("stone_judge::fresh<{owner}>()->{name}")
        } else {
            format!("{owner}::{name}")
        };
        text += &format!("\n#undef main\nSTONE_JUDGE_MAIN({callee})\n");
        flags = "-include driver.hpp -Dmain=readers_main";
    }
    let build = |dialect| {
        format!(
            "g++|clang++ solution.cpp -o solution -O2 -w -fpermissive \
             -fmax-errors=3 -DONLINE_JUDGE -idirafter . {flags} {dialect}"
        )
    };
    Plan {
        source: ("solution.cpp", text),
        support: &[
            ("driver.hpp", include_str!("drivers/driver.hpp")),
            ("bits/stdc++.h", include_str!("drivers/headers.hpp")),
        ],
        // A name of the reader's may clash with one in `std`, or a newer `std`.
        builds: vec![
            build("-std=gnu++20"),
            build("-std=gnu++17 -DSTONE_JUDGE_NO_USING"),
        ],
        run: "./solution".into(),
    }
}

/// On LeetCode a lambda may call itself through `this auto`, which GCC has had
/// only since version 14. A `std::function` does the same in any version.
fn without_this_auto(text: &str) -> String {
    let lambda = pattern(
        r"auto +([[:word:]]+) *= *\[&\] *\( *this [ a-z]*?auto[ &]+([[:word:]]+) *,([^()\n]*)\) *->([^{\n]+)\{",
    );
    let plainly = |found: &regex::Captures| {
        let (_, [name, itself, takes, gives]) = found.extract();
        let alias = match name == itself {
            true => String::new(),
            false => format!(" auto& {itself} = {name};"),
        };
        format!(
            "std::function<{gives}({takes})> {name} = \
             [&]({takes}) ->{gives}{{{alias}"
        )
    };
    lambda.replace_all(text, plainly).into()
}
