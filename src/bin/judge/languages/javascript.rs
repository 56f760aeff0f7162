//! JavaScript, on Node.js.

use super::{Function, Language, Outline, Plan};

/// JavaScript.
pub const JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    telltale: r"\bfunction\b[\w\s]*\(|\)\s*=>|\brequire\(",
    prose: r#"//.*|/\*(?s:.*?)\*/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#,
    definition: r"(?-u)(\w+)\s*(?:[=:]\s*(?:function\b|\w+\s*=>|\([\w\s,=.{}\[\]()+-]*?\)\s*=>)|\([\w\s,=.{}\[\]+-]*(?:\(\))?\)\s*\{)|\bfunction\s+(\w+)",
    input: r"(?-u)\b(stdin|readFileSync|createInterface)\b",
    missing: r"Cannot find (?:module|package) '([^']+)'|ReferenceError: (_) is not defined",
    missing_cure: "The judge runs one file, with only Node's own modules, \
        and not LeetCode's\nlodash. Do without it, or judge a whole program \
        where it stands:\n    \
        stone-judge -- node FILE",
    toolchain: "Node.js, from https://nodejs.org",
    retype: None,
    seconds: 3,
    older: None,
    plan,
};

fn plan(outline: &Outline, function: Option<&Function>) -> Plan {
    let is_module = outline.has(r"(?m-u)^\s*(export\s|import[\s{*])");
    let file = if is_module { "solution.mjs" } else { "solution.cjs" };
    let (hook, driver) = match function {
        Some(function) => (hook(function), "driver.mjs"),
        None => (String::new(), ""),
    };
    Plan {
        source: (file, format!("{}{hook}", outline.text)),
        support: &[("driver.mjs", include_str!("drivers/driver.mjs"))],
        builds: vec![format!("node --check {file}")],
        run: format!(
            "node --stack-size=50000 --stack-trace-limit=4 {driver} {file}"
        ),
    }
}

/// A last line that hands the function to the driver, exported or not.
fn hook(Function { name, owners, .. }: &Function) -> String {
    let callee = match owners.last() {
        Some(class) => {
            format!("({class}.{name} ? {class} : new {class}()).{name}")
        }
        None => format!(
            "(typeof {name} === 'function' ? {name} \
             : module.exports.{name} ?? module.exports)"
        ),
    };
    format!("\n;globalThis.stoneJudge = (piles) => {callee}(piles);\n")
}
