//! The judge from end to end, as far as Rust alone can take it. What needs no
//! process is tested in its engine, with a scripted runner.

mod failures;
mod luck;
mod many_files;
#[cfg(unix)]
mod processes;
mod refusals;
mod shapes;
mod support;

const ONE_ROW: &str = "pub fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    let mut f = vec![0; n + 1];
    for k in 0..n {
        for l in 0..n - k {
            f[l] = (piles[l] as i64 - f[l + 1]).max(piles[l + k] as i64 - f[l]);
        }
    }
    f[0]
}
";

/// The same function, wrong: it takes the larger end.
const GREEDY: &str = "pub fn margin(p: &[i32]) -> i64 {
    match p {
        [] => 0,
        [first, rest @ ..] if p.last() <= Some(first) => *first as i64 - margin(rest),
        [rest @ .., last] => *last as i64 - margin(rest),
    }
}
";

/// A right function `margin`, with each text replaced.
fn one_row(changes: &[(&str, &str)]) -> String {
    let mut text = ONE_ROW.to_owned();
    for (from, to) in changes {
        assert!(text.contains(from), "the solver has no {from}");
        text = text.replace(from, to);
    }
    text
}

/// The same, with `statements` at the start of each call.
fn one_row_after(statements: &str) -> String {
    let start = "let n = piles.len();";
    one_row(&[(start, &format!("{start} {statements}"))])
}

/// A LeetCode method, whose body may call a `margin` that is put before it.
fn method(name: &str, returns: &str, body: &str) -> String {
    format!(
        "impl Solution {{ pub fn {name}(piles: Vec<i32>) -> {returns} \
         {{ {body} }} }}"
    )
}
