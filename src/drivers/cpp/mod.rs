//! C++. The driver comes before the reader's code, out of reach of its macros.

use super::starter::{Spelling, Starters};
use super::{Frame, Language};
use crate::problems::record::{Kind, Parameter};
use itertools::Itertools;

/// The headers that most solutions need.
pub const HEADERS: &str = include_str!("headers.hpp");

/// The driver, and then what LeetCode puts before a submission.
pub const DRIVER: &str =
    concat!(include_str!("driver.hpp"), include_str!("prelude.hpp"));

/// The flags that the file to take away needs too, where only a literal will do.
macro_rules! flags {
    (standard) => {
        "-std=gnu++2b"
    };
    (as_a_judge) => {
        "-fpermissive -DONLINE_JUDGE"
    };
}

/// The flag for the C++ that LeetCode has.
pub const LEETCODE_STANDARD: &str = flags!(standard);

/// The flags that take what the online judges take.
pub const AS_A_JUDGE: &str = flags!(as_a_judge);

/// LeetCode checks addresses, indices and a missing `return` too, and the judges
/// of whole programs do not. A variable with no value gets the same one on every
/// run. Only GCC has the first set, and only from version 12.
pub const SANITIZERS: &[&str] = &[
    "-O1 -g1 -fsanitize=address,bounds-strict,return -fno-sanitize-recover=all \
     -ftrivial-auto-var-init=pattern -Wmaybe-uninitialized",
    "-O1 -g1 -fsanitize=address,bounds,return -fno-sanitize-recover=all \
     -ftrivial-auto-var-init=pattern",
    "-O1 -g1 -fsanitize=address,bounds,return -fno-sanitize-recover=all",
];

/// What comes before the reader's code, given the file that runs the driver.
macro_rules! before {
    ($runner:literal) => {
        concat!(
            "#line 1 \"driver.hpp\"\n",
            include_str!("headers.hpp"),
            include_str!("driver.hpp"),
            include_str!($runner),
            include_str!("prelude.hpp"),
            "#line 1 \"solution.cpp\"\n",
        )
    };
}

/// C++.
pub static CPP: Language = Language {
    id: "cpp",
    name: "C++",
    extension: "cpp",
    file: "check.cpp",
    commands: &[
        concat!(
            "g++ ",
            flags!(standard),
            " ",
            flags!(as_a_judge),
            " -O1 -g -pthread -fsanitize=address,bounds,return -o check check.cpp"
        ),
        "./check",
    ],
    flags: &[
        LEETCODE_STANDARD,
        AS_A_JUDGE,
        SANITIZERS[0],
        // All that one mistake in a template leads to would be more than the
        // service can send.
        "-w -Wfatal-errors",
    ],
    sign: r"\bvector<|^\s*#include|^\s*public:",
    replace: &[],
    extra: None,
    check: Frame {
        before: before!("guard.hpp"),
        after: "\n#line 1 \"driver.hpp\"\n#undef main\nclass Solution;\n\
            signed main() { return stone_judge::serve({$call$}); }\n",
    },
    take_away: Frame {
        before: concat!(include_str!("checks.hpp"), before!("take_away.hpp")),
        after: "\n#line 1 \"driver.hpp\"\n#undef main\nclass Solution;\n\
            signed main() { stone_judge::check({$call$}, {\n$script$\n}); }\n",
    },
    starters: Starters {
        leetcode: Spelling {
            template: include_str!("leetcode.txt"),
            answers: ["int", "bool", "string"],
            ..BOOK
        },
        book: BOOK,
    },
    call,
};

const BOOK: Spelling = Spelling {
    template: include_str!("starter.txt"),
    snake_case: false,
    parameters: ["int $name$", "vector<int>& $name$", "string $name$"],
    answers: ["long long", "bool", "string"],
};

fn call(names: &[&str], parameters: &[Parameter]) -> String {
    let candidates = names.iter().flat_map(|&name| {
        [method("Solution", name), name.into()]
            .map(|callee| candidate(name, &callee, parameters))
    });
    candidates.format(",\n").to_string()
}

/// The callee that is the method `name` of a new object of `class`.
pub fn method(class: &str, name: &str) -> String {
    format!("stone_judge::fresh<{class}>(arguments...)->{name}")
}

/// An item of the list that the driver's `serve` takes.
pub fn candidate(
    label: &str,
    callee: &str,
    parameters: &[Parameter],
) -> String {
    let mut types = parameters.iter().map(|parameter| match parameter.kind {
        Kind::Number(_) => "stone_judge::NumberArgument",
        Kind::List { .. } => "stone_judge::ListArgument",
        Kind::Word(_) => "stone_judge::WordArgument",
    });
    format!("STONE_JUDGE_CANDIDATE({label:?}, {callee}, {})", types.join(", "))
}
