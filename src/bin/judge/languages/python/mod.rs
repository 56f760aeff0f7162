//! Python 3.

use super::{Call, Language, Plan, Source};

/// Python.
pub static PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python", "python3"],
    grammar: || tree_sitter_python::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "stone_judge_saw",
    has_truthy_numbers: true,
    missing: r"No module named '([\w.]+)'",
    missing_cure: |module| match module {
        "pypyjit" | "__pypy__" => {
            "That is part of PyPy, so run it with PyPy:\n    \
             stone-judge -- pypy3 FILE"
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
    let name = call.map_or("", |call| &call.function.name);
    Plan {
        file: "solution.py",
        text: source.text.clone(),
        support: &[
            ("driver.py", include_str!("../../../../drivers/python/driver.py")),
            (
                "judge_calls.py",
                include_str!("../../../../drivers/python/judge_calls.py"),
            ),
            (
                "judge_depth.py",
                include_str!("../../../../drivers/python/judge_depth.py"),
            ),
            (
                "judge_rewrite.py",
                include_str!("../../../../drivers/python/judge_rewrite.py"),
            ),
        ],
        builds: vec![format!("{TOOL} -m py_compile solution.py")],
        run: format!("{TOOL} -X utf8 driver.py {name}"),
        ..Plan::default()
    }
}
