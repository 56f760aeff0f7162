//! Python 3, and as much of Python 2 as a LeetCode method is likely to use.

use super::{Function, Language, Outline, Plan};

/// Python. LeetCode's template for Python 2 derives its class from `object`.
pub const PYTHON: Language = Language {
    older: Some((r"(?-u)\bclass\s+Solution\w*\s*\(\s*object\s*\)", &PYTHON_2)),
    ..PYTHON_3
};

const PYTHON_3: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python", "python3"],
    telltale: r"(?m)^\s*def \w+\(.*:|\binput\(\)\.split",
    prose: r#"\x23.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: r"(?-u)\bdef\s+(\w+)|(\w+)\s*=\s*lambda\b",
    input: r"(?-u)\bstdin\b|\binput\s*\(|\b(open|read)\s*\(\s*0|\bfileinput\b",
    missing: r"No module named '([\w.]+)'",
    missing_cure: "The judge runs one file. If that is a library, install it \
        with pip;\nif it is a file of your own, paste in what you use.",
    toolchain: "Python 3, from https://www.python.org",
    retype: None,
    seconds: 4,
    older: None,
    plan,
};

/// What LeetCode calls plain "Python". Few have it, so Python 3 imitates it.
const PYTHON_2: Language =
    Language { name: "Python 2", plan: plan_2, ..PYTHON_3 };

fn plan(outline: &Outline, function: Option<&Function>) -> Plan {
    let name = function.map_or("", |function| &function.name);
    Plan {
        source: ("solution.py", outline.text.clone()),
        support: &[
            ("driver.py", include_str!("drivers/driver.py")),
            ("rewrite.py", include_str!("drivers/rewrite.py")),
        ],
        builds: vec!["python3|python -m py_compile solution.py".into()],
        run: format!("python3|python -X utf8 driver.py {name}"),
    }
}

fn plan_2(outline: &Outline, function: Option<&Function>) -> Plan {
    // What a function prints is no part of its answer.
    let quiet = outline.edit(r"(?m)(?-u:\bprint) [^;\n]*", "pass");
    let plan = plan(&quiet, function);
    Plan { run: plan.run + " 2", ..plan }
}
