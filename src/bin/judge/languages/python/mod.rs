//! Python 3, and as much of Python 2 as a LeetCode method is likely to use.

use super::{Call, Language, Plan, Source};

/// Python.
pub static PYTHON: Language = Language { older: Some(&PYTHON_2), ..PYTHON_3 };

/// What LeetCode calls plain "Python". Few have it, so Python 3 imitates it.
static PYTHON_2: Language =
    Language { name: "Python 2", plan: plan_2, ..PYTHON_3 };

const PYTHON_3: Language = Language {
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
    older: None,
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

fn plan_2(source: &Source, call: Option<Call>) -> Plan {
    let as_a_call = source.find("print").map(|(statement, _)| {
        let printed =
            source.text[statement.clone()].trim_start_matches("print");
        (statement, format!("print({printed})"))
    });
    let plan = plan(source, call);
    Plan { text: source.edited(as_a_call), run: plan.run + " 2", ..plan }
}
