//! Python 3.

use super::{Function, Language, Outline, Plan};

/// Python.
pub const PYTHON: Language = Language {
    name: "Python",
    extensions: &["py", "py3", "python", "python3"],
    telltale: r"(?m)^\s*def \w+\(.*:|\binput\(\)\.split",
    prose: r#"\x23.*|"""(?s:.*?)"""|'''(?s:.*?)'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: r"(?-u)\bdef\s+(\w+)|(\w+)\s*=\s*lambda\b",
    input: r"(?-u)\bstdin\b|\binput\s*\(|\b(open|read)\s*\(\s*0|\bfileinput\b",
    missing: r"No module named '([\w.]+)'",
    missing_cure: "Install it with pip, or do without it.",
    toolchain: "Python 3, from https://www.python.org",
    retype: None,
    seconds: 4,
    plan,
};

fn plan(outline: &Outline, function: Option<&Function>) -> Plan {
    let name = function.map_or("", |function| &function.name);
    Plan {
        source: ("solution.py", outline.text.clone()),
        support: &[("driver.py", include_str!("drivers/driver.py"))],
        builds: vec!["python3|python -m py_compile solution.py".into()],
        run: format!("python3|python -X utf8 driver.py {name}"),
    }
}
