//! JavaScript.

use super::starter::{Spelling, Starters};
use super::{Frame, Language};
use crate::problems::record::Parameter;

/// The module that serves the judge, given the name of the reader's file.
pub const SERVER: &str =
    concat!(include_str!("driver.js"), include_str!("server.mjs"));

/// JavaScript.
pub static JAVASCRIPT: Language = Language {
    id: "javascript",
    name: "JavaScript",
    extension: "js",
    file: "check.cjs",
    commands: &["node check.cjs"],
    flags: &[],
    sign: r"^\s*function \w+\(|= *function\b|\b(const|let|var) \w+ = .*=>",
    replace: &[("export default ", ""), ("export ", "")],
    extra: None,
    check: Frame {
        // Anything here would cancel the reader's "use strict".
        before: "",
        after: concat!(
            "\n;((wanted) => {\n",
            include_str!("driver.js"),
            "\nreturn reporter(wanted);\n})($call$);\n"
        ),
    },
    take_away: Frame {
        before: "function readersCode() { ",
        after: concat!(
            "\n;return $call$;\n}\n\n",
            include_str!("driver.js"),
            include_str!("take_away.js"),
            "\ncheck(readersCode, [\n$script$\n]);\n"
        ),
    },
    starters: Starters {
        leetcode: Spelling { template: include_str!("leetcode.txt"), ..BOOK },
        book: BOOK,
    },
    call,
};

const BOOK: Spelling = Spelling {
    template: include_str!("starter.txt"),
    snake_case: false,
    parameters: ["$name$"; 3],
    answers: [""; 3],
};

/// The driver's `Wanted`. It stands where the reader's names can be seen.
fn call(names: &[&str], parameters: &[Parameter]) -> String {
    let arity = parameters.len();
    format!("{{ names: {names:?}, arity: {arity}, see: (name) => eval(name) }}")
}
