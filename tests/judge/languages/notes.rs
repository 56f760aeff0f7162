//! What the first chapters' notes say of a literal port to Python or Java.

use crate::support::judge;
use std::{fs, process::Command};

/// What `tool` prints for `code`, on either stream.
fn run(tool: &str, name: &str, code: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), code).unwrap();
    let output =
        Command::new(tool).arg(name).current_dir(&folder).output().unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

const MEMO: &str = "
def margin(p):
    n = len(p)
    memo = [[None] * n for _ in range(n)]
    def f(l, r):
        if l == r:
            return p[l]
        if memo[l][r] is None:
            memo[l][r] = max(p[l] - f(l + 1, r), p[r] - f(l, r - 1))
        return memo[l][r]
    return f(0, n - 1)
";

#[test]
fn a_python_grid_made_by_multiplying_is_one_list() {
    judge("memo.py", MEMO).is(0, &["Right on all", "up to 500 piles"]);
    let shared = MEMO.replace(" for _ in range(n)]", "] * n");
    judge("memo.py", &shared).is(1, &["Wrong on"]);
}

#[test]
fn a_cached_python_recursion_runs_out_of_depth_until_the_limit_is_raised() {
    let with = |limit: &str, n: usize| {
        let code = format!(
            "import sys, functools; {limit}
@functools.cache
def f(l, r): return 1 if l == r else max(1 - f(l + 1, r), 1 - f(l, r - 1))
print(f(0, {n} - 1))"
        );
        run("python3", "deep.py", &code)
    };
    assert_eq!(with("", 451), "1\n");
    // Python 3.11 counts two levels a call, and gives out at 500 piles.
    assert!(with("", 1001).contains("RecursionError"));
    assert_eq!(with("sys.setrecursionlimit(5000)", 501), "1\n");
}

#[test]
fn a_java_int_wraps_and_only_a_boxed_grid_starts_empty() {
    let code = "class Notes { public static void main(String[] arguments) {
        int pile = 1_000_000_000;
        System.out.print((pile + pile + pile) + \" \" + ((long) pile + pile + pile));
        System.out.print(\" \" + (new long[1][1])[0][0] + \" \" + (new Long[1][1])[0][0]);
    } }";
    assert_eq!(
        run("java", "Notes.java", code),
        "-1294967296 3000000000 0 null"
    );
}
