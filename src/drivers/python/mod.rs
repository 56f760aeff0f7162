//! Python. In a page the reader's code is held in a string, so that it can be
//! given the names that LeetCode imports without moving its lines.

use super::starter::{Spelling, Starters};
use super::{Frame, Language};
use crate::problems::record::Parameter;

/// The module `driver`.
pub const DRIVER: &str = include_str!("driver.py");

/// The script that serves the judge.
pub const SERVER: &str = include_str!("server.py");

/// Python.
pub static PYTHON: Language = Language {
    id: "python",
    name: "Python",
    extension: "py",
    file: "check.py",
    commands: &["python3 check.py"],
    flags: &[],
    sign: r"^\s*def \w+\(",
    // A raw string cannot end in a backslash, hence the space that is cut.
    replace: &[("'''", " '''[:-1] + \"'''\" + r'''")],
    extra: None,
    check: Frame {
        before: "CODE = r'''",
        after: concat!(
            "'''\n\n",
            include_str!("driver.py"),
            "\n\ndriver = Driver(CODE, $call$)\n",
            "start, answer = driver.start, driver.answer\n"
        ),
    },
    take_away: Frame {
        before: "CODE = r'''",
        after: concat!(
            "'''\n\n",
            include_str!("driver.py"),
            "\n\n",
            include_str!("take_away.py"),
            "\n\ndriver = Driver(CODE, $call$)\n",
            "check(driver.start, driver.answer, [\n$script$\n])\n"
        ),
    },
    starters: Starters {
        leetcode: Spelling {
            template: include_str!("leetcode.txt"),
            snake_case: false,
            parameters: ["$name$: int", "$name$: List[int]", "$name$: str"],
            ..BOOK
        },
        book: BOOK,
    },
    call,
};

const BOOK: Spelling = Spelling {
    template: include_str!("starter.txt"),
    snake_case: true,
    parameters: ["$name$: int", "$name$: list[int]", "$name$: str"],
    answers: ["int", "bool", "str"],
};

/// The last arguments of `Driver`.
fn call(names: &[&str], parameters: &[Parameter]) -> String {
    format!("{names:?}, {}", parameters.len())
}
