//! Java. The classes here have no imports, since they follow the reader's code
//! in its file and share its [`PRELUDE`].

use super::starter::{Spelling, Starters};
use super::{Extra, Frame, Language};
use crate::problems::record::Parameter;
use itertools::Itertools;

/// The imports that LeetCode leaves unwritten, on one line.
pub const PRELUDE: &str = "import java.io.*; import java.math.*; \
    import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; \
    import java.util.regex.*; import java.util.stream.*; ";

/// The class `StoneJudge`.
pub const DRIVER: &str = include_str!("Driver.java");

/// The class `Pair`, which LeetCode supplies.
pub const PAIR: &str = include_str!("Pair.java");

/// Java.
pub static JAVA: Language = Language {
    id: "java",
    name: "Java",
    extension: "java",
    file: "CheckSolution.java",
    commands: &["javac CheckSolution.java", "java CheckSolution"],
    flags: &["-nowarn -Xlint:none -Xmaxerrs 3"],
    sign: r"\b(int|long)\[\] \w+[,)]|\bpublic (static )?\w+ \w+\(",
    replace: &[
        // With no package and no public class, any file name will do.
        ("package ", "// package "),
        ("public class ", "class "),
        ("public final class ", "final class "),
        ("import javafx.util.Pair;", ""),
        ("import javafx.util.*;", ""),
    ],
    extra: Some(Extra {
        text: PAIR,
        needed_by: "Pair",
        unless: &[
            "class Pair ",
            "class Pair<",
            "class Pair{",
            "class Pair\n",
            "record Pair ",
            "record Pair<",
            "record Pair(",
        ],
    }),
    check: Frame {
        before: PRELUDE,
        after: concat!(include_str!("Driver.java"), include_str!("Guard.java")),
    },
    take_away: Frame {
        before: PRELUDE,
        after: concat!(
            include_str!("Driver.java"),
            include_str!("TakeAway.java")
        ),
    },
    starters: Starters {
        leetcode: Spelling {
            template: include_str!("leetcode.txt"),
            answers: ["int", "boolean", "String"],
            ..BOOK
        },
        book: BOOK,
    },
    call,
};

const BOOK: Spelling = Spelling {
    template: include_str!("starter.txt"),
    snake_case: false,
    parameters: ["int $name$", "int[] $name$", "String $name$"],
    answers: ["long", "boolean", "String"],
};

/// The arguments of `StoneJudge.find`. The page fills in the code's classes.
fn call(names: &[&str], parameters: &[Parameter]) -> String {
    format!(
        "\"Solution $classes$\", {}, {:?}",
        parameters.len(),
        names.iter().format(", ")
    )
}
