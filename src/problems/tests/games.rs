//! The games for two, solved in each of the ways that people usually solve
//! them, with a memo that can be given a fault.

use crate::problems::record::Input;
use std::{collections::HashMap, iter};

/// What a memoized function returns.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// The mover's margin.
    Margin,
    /// Alice's margin, given whose turn it is.
    AliceMargin,
    /// The mover's margin, by two moves at a time.
    MarginByRounds,
    /// The mover's score: the stones that the other player does not get.
    Score,
    /// Alice's score, given whose turn it is.
    AliceScore,
    /// The mover's score, by two moves at a time.
    ScoreByRounds,
}

/// What is wrong with a memo.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    None,
    /// It takes this value for "not computed".
    Marker(i64),
    /// Its running best starts at this value, and not at minus infinity.
    Floor(i64),
    /// Its cells have 16 bits.
    Short,
    /// Its cells are floats of 32 bits.
    Float,
}

/// The piles `l..end` remain, and Stone Game II's limit is `m`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    l: usize,
    end: usize,
    m: usize,
}

/// A solution, at work on one row.
pub struct Mutant {
    id: &'static str,
    form: Form,
    fault: Fault,
    prefix_sums: Vec<i64>,
    memo: HashMap<(State, bool), i64>,
    /// How many calls it has made.
    pub calls: usize,
    /// After so many calls it gives up.
    pub most_calls: usize,
}

impl Mutant {
    pub fn new(
        id: &'static str,
        form: Form,
        fault: Fault,
        row: &Input,
    ) -> Self {
        let sums = row.list().iter().scan(0, |sum, &pile| {
            *sum += i64::from(pile);
            Some(*sum)
        });
        let prefix_sums = iter::once(0).chain(sums).collect();
        let (memo, calls, most_calls) = (HashMap::new(), 0, usize::MAX);
        Mutant { id, form, fault, prefix_sums, memo, calls, most_calls }
    }

    /// Alice's margin, unless it gives up.
    pub fn margin(&mut self) -> Option<i64> {
        let end = self.prefix_sums.len() - 1;
        let l = usize::from(self.id == "viii");
        let value = self.solve(State { l, end, m: 1 }, true)?;
        Some(match self.form {
            Form::Margin | Form::AliceMargin | Form::MarginByRounds => value,
            _ => 2 * value - self.sum(0, end),
        })
    }

    fn sum(&self, l: usize, end: usize) -> i64 {
        self.prefix_sums[end] - self.prefix_sums[l]
    }

    /// The points of each move, and the state that it leaves.
    fn moves(&self, state: State) -> Vec<(i64, State)> {
        let State { l, end, m } = state;
        if l == end {
            return Vec::new();
        }
        let front = |most: usize| 1..=most.min(end - l);
        let after = |k: usize| State { l: l + k, ..state };
        let (left, right) = (after(1), State { end: end - 1, ..state });
        match self.id {
            "ii" => front(2 * m)
                .map(|k| {
                    (self.sum(l, l + k), State { m: m.max(k), ..after(k) })
                })
                .collect(),
            "iii" => front(3).map(|k| (self.sum(l, l + k), after(k))).collect(),
            "vii" => {
                [left, right].map(|it| (self.sum(it.l, it.end), it)).into()
            }
            "viii" => {
                front(end).map(|k| (self.sum(0, l + k), after(k))).collect()
            }
            _ => vec![
                (self.sum(l, l + 1), left),
                (self.sum(end - 1, end), right),
            ],
        }
    }

    fn solve(&mut self, state: State, is_alice: bool) -> Option<i64> {
        self.calls += 1;
        if self.calls > self.most_calls {
            return None;
        }
        let known = self.memo.get(&(state, is_alice));
        if let Some(&known) =
            known.filter(|&&it| self.fault != Fault::Marker(it))
        {
            return Some(known);
        }
        let mut values = Vec::new();
        for (points, next) in self.moves(state) {
            values.push(self.after_move(points, next, is_alice)?);
        }
        let values = values.into_iter();
        let best = if is_alice { values.max() } else { values.min() };
        let best = best.unwrap_or(0);
        let stored = match self.fault {
            Fault::Floor(floor) => best.max(floor),
            Fault::Short => (best as i16).into(),
            Fault::Float => best as f32 as i64,
            Fault::None | Fault::Marker(_) => best,
        };
        self.memo.insert((state, is_alice), stored);
        Some(stored)
    }

    /// The value of making a move. Forms with no turn see every mover as Alice.
    fn after_move(
        &mut self,
        points: i64,
        next: State,
        is_alice: bool,
    ) -> Option<i64> {
        let to_alice = if is_alice { points } else { 0 };
        let to_bob = points - to_alice;
        Some(match self.form {
            Form::Margin => points - self.solve(next, true)?,
            Form::Score => {
                points + self.sum(next.l, next.end) - self.solve(next, true)?
            }
            Form::AliceMargin => {
                to_alice - to_bob + self.solve(next, !is_alice)?
            }
            Form::AliceScore => to_alice + self.solve(next, !is_alice)?,
            Form::MarginByRounds | Form::ScoreByRounds => {
                let mut replies = Vec::new();
                for (reply, rest) in self.moves(next) {
                    let loss = if self.form == Form::MarginByRounds {
                        reply
                    } else {
                        0
                    };
                    replies.push(self.solve(rest, true)? - loss);
                }
                points + replies.into_iter().min().unwrap_or(0)
            }
        })
    }
}
