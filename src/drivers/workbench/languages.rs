//! The parts of a self-checking program in each language.

use crate::problems::Problem;
use crate::problems::record::{AnswerKind, Kind, Parameter};
use itertools::{Itertools, chain};
use serde::Serialize;

/// The line of a harness's file at which the reader's code goes.
const PLACE: &str = "// The reader's code goes here.\n";

/// `java Main.java` starts the first class in the file, not the public one.
const JAVA_LAUNCHER: &str = "class Launcher { public static void \
    main(String[] args) throws Exception { Main.main(args); } } class Solution {";

/// A program is `before`, the reader's code, `harness`, `call`, the strings,
/// and `end`. The code's lines keep their numbers.
#[derive(Serialize)]
pub struct Parts {
    id: &'static str,
    name: &'static str,
    /// What the program's file is called.
    file: &'static str,
    /// What to type to run it.
    commands: &'static [&'static str],
    /// The code that the reader begins with.
    starter: String,
    /// The line of it that declares the function.
    signature: String,
    before: String,
    /// Pieces of the reader's code, each with what must take its place.
    replace: &'static [(&'static str, &'static str)],
    harness: String,
    call: String,
    end: &'static str,
}

/// The parts in every language.
pub fn parts(problem: &Problem) -> Vec<Parts> {
    [python, javascript, rust, cpp, java].map(|parts| parts(problem)).into()
}

/// What the reader's function may be called, in the order of looking. The
/// book's name is last, since a submission may give that to a helper.
pub fn names(problem: &Problem) -> Vec<&'static str> {
    chain(problem.methods, [&problem.function]).copied().collect()
}

/// `template` for each of the names, which it calls `$name$`.
fn each_name(problem: &Problem, template: &str, between: &str) -> String {
    let names = names(problem).into_iter();
    names.map(|name| template.replace("$name$", name)).join(between)
}

/// How a language spells a signature.
struct Spelling {
    /// Whether its names are in snake case.
    snake_case: bool,
    /// A parameter that is a number, a list and a word.
    parameters: [&'static str; 3],
    /// The type of an answer that is a number, a boolean and a word.
    answers: [&'static str; 3],
}

impl Spelling {
    fn parameter(&self, parameter: &Parameter) -> String {
        let [number, list, word] = self.parameters;
        let template = match parameter.kind {
            Kind::Number(_) => number,
            Kind::List { .. } => list,
            Kind::Word(_) => word,
        };
        let letters = parameter.name.chars().map(|letter| {
            match self.snake_case && letter.is_ascii_uppercase() {
                true => format!("_{}", letter.to_ascii_lowercase()),
                false => letter.to_string(),
            }
        });
        template.replace("$name$", &String::from_iter(letters))
    }

    fn parameters(&self, problem: &Problem) -> String {
        let parameters = (problem.limits)().parameters;
        parameters.iter().map(|it| self.parameter(it)).join(", ")
    }

    fn starter(&self, problem: &Problem, template: &str) -> String {
        let methods = problem.methods;
        let name =
            if self.snake_case { methods.last() } else { methods.first() };
        let [number, yes_no, word] = self.answers;
        let answer = match problem.asks_for.kind {
            AnswerKind::Number => number,
            AnswerKind::YesNo => yes_no,
            AnswerKind::Word => word,
        };
        template
            .replace("$name$", name.unwrap_or(&problem.function))
            .replace("$parameters$", &self.parameters(problem))
            .replace("$answer$", answer)
            .replace("$meaning$", problem.asks_for.meaning)
    }
}

/// The code is held in a string, so that it can be given the names that
/// LeetCode imports without moving its lines.
fn python(problem: &Problem) -> Parts {
    let spelling = Spelling {
        snake_case: true,
        parameters: ["$name$: int", "$name$: list[int]", "$name$: str"],
        answers: ["int", "bool", "str"],
    };
    let starter =
        spelling.starter(problem, include_str!("../python/starter.txt"));
    let harness = include_str!("../python/harness.py");
    Parts {
        id: "python",
        name: "Python",
        file: "check.py",
        commands: &["python3 check.py"],
        signature: signature(&starter),
        starter,
        before: "CODE = r'''".into(),
        // A raw string cannot end in a backslash, hence the space that is cut.
        replace: &[("'''", " '''[:-1] + \"'''\" + r'''")],
        harness: format!("\n'''\n\n{harness}\n\n"),
        call: format!("check(CODE, {:?}, [\n", names(problem)),
        end: "])\n",
    }
}

fn javascript(problem: &Problem) -> Parts {
    let spelling = Spelling {
        snake_case: false,
        parameters: ["$name$"; 3],
        answers: [""; 3],
    };
    let starter =
        spelling.starter(problem, include_str!("../javascript/starter.txt"));
    let harness = include_str!("../javascript/harness.js");
    Parts {
        id: "javascript",
        name: "JavaScript",
        file: "check.js",
        commands: &["node check.js"],
        signature: signature(&starter),
        starter,
        before: String::new(),
        replace: &[],
        harness: format!("\n\n;(() => {{\n{harness}\n"),
        call: format!(
            "check([{}], [\n",
            each_name(problem, "() => $name$", ", ")
        ),
        end: "]);\n})();\n",
    }
}

fn rust(problem: &Problem) -> Parts {
    let spelling = Spelling {
        snake_case: true,
        parameters: ["$name$: usize", "$name$: &[i32]", "$name$: &str"],
        answers: ["i64", "bool", "&'static str"],
    };
    let starter =
        spelling.starter(problem, include_str!("../rust/starter.txt"));
    let harness = include_str!("../rust/harness.rs");
    Parts {
        id: "rust",
        name: "Rust",
        file: "check.rs",
        commands: &["rustc --edition 2024 check.rs", "./check"],
        signature: signature(&starter),
        starter,
        before: String::new(),
        replace: &[("fn main(", "fn unused_main(")],
        harness: format!("\n\n#[macro_use]\nmod harness {{\n{harness}}}\n\n"),
        call: format!("check!([{}], [\n", names(problem).join(", ")),
        end: "]);\n",
    }
}

fn cpp(problem: &Problem) -> Parts {
    let spelling = Spelling {
        snake_case: false,
        parameters: ["int $name$", "vector<int>& $name$", "string $name$"],
        answers: ["long long", "bool", "string"],
    };
    let fields = ["input.number", "input.list", "input.word"];
    let arguments =
        Spelling { parameters: fields, ..spelling }.parameters(problem);
    let starter = spelling.starter(problem, include_str!("../cpp/starter.txt"));
    let (before, harness) = split(include_str!("../cpp/harness.cpp"));
    Parts {
        id: "cpp",
        name: "C++",
        file: "check.cpp",
        commands: &["g++ -std=c++20 -pthread -o check check.cpp", "./check"],
        signature: signature(&starter),
        starter,
        before: format!("{before}#line 1 \"solution.cpp\"\n"),
        replace: &[(" main(", " unused_main(")],
        harness: format!("\n\n#line 1 \"harness.cpp\"{harness}\n"),
        call: format!(
            "int main() {{\n  auto solve = [](harness::Input& input) {{\n    \
             return harness::first(std::tie({arguments}),\n      {});\n  \
             }};\n  harness::check(solve, {{\n",
            each_name(problem, "CANDIDATES($name$)", ", "),
        ),
        end: "});\n}\n",
    }
}

fn java(problem: &Problem) -> Parts {
    let spelling = Spelling {
        snake_case: false,
        parameters: ["int $name$", "int[] $name$", "String $name$"],
        answers: ["long", "boolean", "String"],
    };
    let starter =
        spelling.starter(problem, include_str!("../java/starter.txt"));
    let (imports, harness) = split(include_str!("../java/harness.java"));
    Parts {
        id: "java",
        name: "Java",
        file: "Main.java",
        commands: &["javac Main.java", "java Main"],
        signature: signature(&starter),
        starter,
        before: format!("{} ", imports.split_whitespace().join(" ")),
        replace: &[
            // Only Main may be public in Main.java.
            ("public class ", "class "),
            ("public final class ", "class "),
            ("class Solution {", JAVA_LAUNCHER),
        ],
        harness: format!("\n{harness}\n"),
        call: format!(
            "public class Main {{\n  public static void main(String[] args) \
             throws Exception {{\n    Harness.check(List.of({}), new \
             String[] {{\n",
            each_name(problem, "\"$name$\"", ", "),
        ),
        end: "});\n  }\n}\n",
    }
}

/// What a harness's file has before the reader's code, and after it.
fn split(file: &str) -> (&str, &str) {
    file.split_once(PLACE).expect("the harness has a place for the code")
}

fn signature(starter: &str) -> String {
    let line = starter.lines().find(|line| line.contains('('));
    line.unwrap_or_default().trim_matches([' ', '{', ':']).into()
}
