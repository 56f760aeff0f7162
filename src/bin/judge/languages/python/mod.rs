//! Python 3.

use super::{Call, Language, Plan, Source};
use stone_game::drivers::python::{DRIVER, SERVER};

/// Python.
pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python", "python3"],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "stone_judge_saw",
    has_truthy_numbers: true,
    needs_main: false,
    missing: r"No module named '([\w.]+)'|name '(Sorted(?:List|Dict|Set))' is not defined",
    missing_cure: |module| match module {
        "pypyjit" | "__pypy__" => {
            "That is part of PyPy, so run it with PyPy:\n    \
             stone-judge -- pypy3 FILE"
        }
        "SortedList" | "SortedDict" | "SortedSet" => {
            "LeetCode has it, but we supply no outside library. Do without it, \
             or install sortedcontainers with pip and import it."
        }
        _ => {
            "The judge runs one file. If that is a library, install it with \
             pip; if it is a file of your own, paste in what you use."
        }
    },
    toolchain: "Python 3, from https://www.python.org",
    seconds: 4,
    plan,
};

/// Its installer for Windows gives the last two names.
const TOOL: &str = "python3|python|py";

fn plan(source: &Source, call: Option<Call>) -> Plan {
    let run = format!("{TOOL} -X utf8 server.py");
    let serve = call.map(|Call { function, parameters }| {
        format!("{run} {} {}", function.name, parameters.len())
    });
    Plan {
        file: "solution.py",
        text: source.text.clone(),
        support: vec![
            ("driver.py", DRIVER.into()),
            ("server.py", SERVER.into()),
        ],
        builds: vec![format!("{TOOL} -S -m py_compile solution.py")],
        // A whole program gets the stack that plain Python would give it.
        run_deep: serve.as_ref().map(|serve| format!("{serve} deep")),
        run: serve.unwrap_or(run),
        ..Plan::default()
    }
}
