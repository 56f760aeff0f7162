//! How an input is made smaller, and easier to read.

use super::{Argument, Input, Limits};
use std::iter;

/// A list longer than this is cut only at its ends, and keeps its values.
const READABLE: usize = 40;

impl Input {
    /// Inputs within `limits` that are like this one but simpler, with the
    /// boldest changes first.
    pub fn simpler(&self, limits: &Limits) -> Vec<Input> {
        let mut inputs = Vec::new();
        for (place, argument) in self.0.iter().enumerate() {
            let simpler = simpler(argument).into_iter();
            inputs.extend(
                simpler.filter_map(|it| limits.fit(self.with(place, it))),
            );
        }
        let weight = |input: &Input| (input.size(), input.magnitude());
        let own = weight(self);
        inputs.retain(|input| weight(input) < own);
        inputs
    }
}

fn simpler(argument: &Argument) -> Vec<Argument> {
    match argument {
        Argument::Number(n) => {
            let steps = halves(*n as usize).map(|step| step as i32);
            steps.map(|step| Argument::Number(n - step)).collect()
        }
        Argument::List(list) => {
            let lists = [shorter(list), plainer(list)].concat();
            lists.into_iter().map(Argument::List).collect()
        }
        Argument::Word(_) => {
            let words = shorter(&argument.items());
            words.iter().map(|codes| Argument::word(codes)).collect()
        }
    }
}

/// The powers of two below `n`, from the largest.
fn halves(n: usize) -> impl Iterator<Item = usize> {
    let powers = iter::successors(Some(n.next_power_of_two()), |c| Some(c / 2));
    powers.take_while(|&power| power > 0).filter(move |&power| power < n)
}

fn shorter(list: &[i32]) -> Vec<Vec<i32>> {
    let n = list.len();
    let without =
        |at: usize, cut: usize| [&list[..at], &list[at + cut..]].concat();
    let mut lists = Vec::new();
    for cut in halves(n) {
        lists.extend([without(n - cut, cut), without(0, cut)]);
    }
    if n <= READABLE {
        for cut in [2, 1] {
            lists.extend((1..n.saturating_sub(cut)).map(|at| without(at, cut)));
        }
    }
    lists
}

/// A round number is easier to read than a smaller one that is not.
fn plainer(list: &[i32]) -> Vec<Vec<i32>> {
    if list.len() > READABLE {
        return Vec::new();
    }
    let changes: [fn(i32) -> i32; 3] = [|_| 1, |value| value % 10, round];
    let mut lists = Vec::new();
    for change in changes {
        lists.push(list.iter().copied().map(change).collect());
        for at in (0..list.len()).filter(|&at| list[at].abs() > 9) {
            let mut changed = list.to_vec();
            changed[at] = change(list[at]);
            lists.push(changed);
        }
    }
    lists
}

/// `value`, with zeros for all but its first digit.
fn round(value: i32) -> i32 {
    let unit = 10_i32.pow(value.abs().max(1).ilog10());
    value / unit * unit
}
