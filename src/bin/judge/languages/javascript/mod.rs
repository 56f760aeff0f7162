//! JavaScript, on Node.js.

use super::source::wrap;
use super::{Call, Function, Language, Plan, Source};
use stone_game::drivers::javascript::SERVER;

/// JavaScript.
pub static JAVASCRIPT: Language = Language {
    name: "JavaScript",
    extensions: &["js", "mjs", "cjs"],
    grammar: || tree_sitter_javascript::LANGUAGE.into(),
    query: include_str!("query.scm"),
    recorder: "stoneJudgeSaw",
    has_truthy_numbers: true,
    needs_main: false,
    missing: r"Cannot find (?:module|package) '([^']+)'|ReferenceError: (_) is not defined",
    missing_cure: |_| {
        "The judge runs one file, with only Node's own modules, and not \
         LeetCode's lodash. Do without it, or judge a whole program where it \
         stands:\n    stone-judge -- node FILE"
    },
    toolchain: "Node.js, from https://nodejs.org",
    seconds: 3,
    plan,
};

fn plan(source: &Source, call: Option<Call>) -> Plan {
    let file =
        if source.has("module") { "solution.mjs" } else { "solution.cjs" };
    // A file's own tests are not its solution, so they may fail.
    let tests = source.find("top_level_call").filter(|_| call.is_some());
    let forgiven =
        tests.flat_map(|(test, _)| wrap(&test, ";try {", "} catch {}"));
    let check = format!("node --check {file}");
    let node = "node --stack-trace-limit=4 --max-old-space-size=2048";
    let server = call.map_or("", |_| "driver.mjs");
    Plan {
        file,
        text: source.edited(forgiven),
        hook: call.map_or(String::new(), |call| hook(call.function)),
        support: vec![("driver.mjs", SERVER.into())],
        builds: vec![check.clone()],
        recheck: Some(check),
        run: format!("{node} {server} {file}"),
        // A whole program gets the stack that plain Node.js would give it.
        run_deep: call.map(|_| {
            format!("{node} --stack-size={} {server} {file}", stack_kilobytes())
        }),
        ..Plan::default()
    }
}

/// Node.js crashes if it is told of more stack than the system gives it. On
/// Windows that is the 8 MiB with which it was linked.
fn stack_kilobytes() -> u64 {
    #[cfg(unix)]
    let given = rlimit::Resource::STACK.get_hard().unwrap_or(8 << 20);
    #[cfg(not(unix))]
    let given: u64 = 8 << 20;
    (given / 1024 / 8 * 7).min(50_000)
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
    format!("\n;globalThis.stoneJudge = (...input) => {callee}(...input);\n")
}
