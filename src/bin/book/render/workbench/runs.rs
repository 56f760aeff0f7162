//! Writes a long list as runs of short patterns, which keeps the site small.

use serde::Serialize;
use std::cmp::Reverse;

/// The length beyond which a list is written as runs.
pub const LONG: usize = 2000;
const LONGEST_PATTERN: usize = 8;
const MOST_RUNS: usize = 20;

/// A pattern, repeated and cut to a length.
#[derive(Debug, PartialEq, Serialize)]
pub struct Run<'a> {
    pattern: &'a [i32],
    length: usize,
}

/// The few runs that make up `list`, if a few do.
pub fn of(mut list: &[i32]) -> Option<Vec<Run<'_>>> {
    let mut runs = Vec::new();
    while !list.is_empty() && runs.len() < MOST_RUNS {
        let patterns = (1..=LONGEST_PATTERN).filter_map(|n| list.get(..n));
        let candidates = patterns.map(|pattern| {
            let pairs = list.iter().zip(pattern.iter().cycle());
            Run { pattern, length: pairs.take_while(|(a, b)| a == b).count() }
        });
        let longest = candidates.min_by_key(|run| Reverse(run.length))?;
        list = &list[longest.length..];
        runs.push(longest);
    }
    list.is_empty().then_some(runs)
}

#[test]
fn only_a_list_that_repeats_itself_has_runs() {
    let list = [[1, 2, 3].repeat(100), vec![1], vec![7; 50]].concat();
    let runs = [(&[1, 2, 3][..], 301), (&[7], 50)];
    let runs = runs.map(|(pattern, length)| Run { pattern, length });
    assert_eq!(of(&list), Some(runs.into()));
    assert_eq!(of(&Vec::from_iter(0..1000)), None);
}
