//! C++, with GCC or Clang.

use super::source::{Match, Span, contains};
use super::{Call, Function, Language, Plan, Source};
use stone_game::drivers::cpp::{
    self as driver, AS_A_JUDGE, LEETCODE_STANDARD, SANITIZERS,
};

/// C++.
pub static CPP: Language = Language {
    name: "C++",
    extensions: &["cpp", "cc", "cxx", "c++", "hpp", "h"],
    grammar: || tree_sitter_cpp::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "stone_judge::saw",
    has_truthy_numbers: true,
    needs_main: true,
    missing: r"fatal error: '?([\w./+-]+)'?:? (?:No such file|file not found)",
    missing_cure: |_| {
        "The judge compiles one file, with only the standard headers. Do \
         without it."
    },
    toolchain: "a C++ compiler, such as GCC or Clang",
    seconds: 2,
    plan,
};

const COMPILE: &str =
    "g++|clang++ solution.cpp -o solution -fmax-errors=3 -Wuninitialized";

/// On Windows, the size of the stack is set when a program is linked.
const STACK: &str = if cfg!(windows) { "-Wl,--stack,268435456" } else { "" };

fn plan(source: &Source, call: Option<Call>) -> Plan {
    let include = call.map_or("", |_| "-include driver.hpp");
    let compile = format!("{COMPILE} {AS_A_JUDGE} {STACK} {include} -O2");
    let leetcode = format!("{compile} {LEETCODE_STANDARD} -idirafter .");
    let recursive = source.find("auto");
    let edits = recursive.flat_map(|(_, it)| without_this_auto(source, it));
    Plan {
        file: "solution.cpp",
        text: source.edited(edits.flatten()),
        hook: call.map_or(String::new(), |call| hook(source, call)),
        support: vec![
            ("driver.hpp", driver::DRIVER.into()),
            ("empty.cpp", "int main() {}".into()),
            ("bits/stdc++.h", driver::HEADERS.into()),
        ],
        builds: vec![
            // Most files need no more than this, which takes under half as long.
            format!("{compile} -std=gnu++17 -I ."),
            leetcode.clone(),
            // A name of the reader's may clash with one in `std`.
            format!(
                "{compile} -std=gnu++17 -idirafter . -DSTONE_JUDGE_NO_USING"
            ),
        ],
        sanitizer: call
            .map(|_| (SANITIZERS, "g++|clang++ empty.cpp -o solution")),
        recheck: Some(format!("{leetcode} -w -fsyntax-only")),
        caveat: None,
        obstacle: call.filter(|call| is_private(source, call.function)).map(
            |_| "its method is private. Put `public:` on a line above it.",
        ),
        run: "./solution".into(),
        run_deep: None,
    }
}

/// A `main` that hands the function, and its arguments' types, to the driver.
fn hook(source: &Source, Call { function, parameters }: Call) -> String {
    let (owner, name) = (function.owners.join("::"), &function.name);
    let is_a_namespace = |owner: &String| {
        source.find("namespace").any(|it| source.text_of(it.1, "name") == owner)
    };
    let callee = if function.owners.last().is_none_or(is_a_namespace) {
        format!("{owner}::{name}")
    } else {
        driver::method(&owner, name)
    };
    let candidate = driver::candidate("", &callee, parameters);
    format!(
        "\n#undef main\n\
         signed main() {{ return stone_judge::serve({{{candidate}}}); }}\n"
    )
}

fn is_private(source: &Source, function: &Function) -> bool {
    let owners =
        source.find("owner").filter(|it| contains(&it.0, &function.span));
    let Some((owner, _)) = owners.last() else { return false };
    let before = owner.start..function.span.start;
    match source.find("access").filter(|it| contains(&before, &it.0)).last() {
        Some((label, _)) => &source.text[label] != "public",
        None => source.at("class", &owner).is_some(),
    }
}

/// On LeetCode a lambda may call itself through `this auto`, which GCC has had
/// only since version 14. A `std::function` does the same in any version.
fn without_this_auto(
    source: &Source,
    lambda: &Match,
) -> Option<[(Span, String); 3]> {
    let [name, takes, gives] =
        ["name", "takes", "gives"].map(|part| source.text_of(lambda, part));
    let (first, others) = takes.strip_prefix('(')?.split_once(',')?;
    let first = first.trim().strip_prefix("this ")?;
    let itself = first.rsplit([' ', '&']).next()?;
    let alias = match itself == name {
        true => "{".to_owned(),
        false => format!("{{ auto& {itself} = {name};"),
    };
    let types = others.replace('\n', " ");
    Some([
        (lambda.get("auto")?, format!("std::function<{gives}({types}>")),
        (lambda.get("takes")?, format!("({others}")),
        (lambda.get("brace")?, alias),
    ])
}
