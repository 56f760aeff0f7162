//! The inputs that the crate's solvers take, though no judge sets them: empty
//! ones, and rows with debts or with the extremes of `i32`.

use crate::problems::record::cases::{self, Effort};
use crate::problems::record::{Argument, Input, Kind, Problem};
use itertools::{Itertools, chain};

/// The record's own cases go on from about this length.
const LONGEST: usize = 50;

/// The edge cases of `problem`, smallest first. Among them is every row of up
/// to `exhaustive` piles, of a few small values and of a few extreme ones.
pub fn edge_cases(problem: &Problem, exhaustive: usize) -> Vec<Input> {
    let (least, most) = match problem.id {
        // These multiply three values.
        "312" | "1039" => (-100_000, 100_000),
        _ => (i32::MIN, i32::MAX),
    };
    let mut limits = (problem.limits)();
    match &mut limits.parameters[0].kind {
        Kind::Number(_) => return vec![Input(vec![Argument::Number(0)])],
        Kind::Word(_) => return vec![Input(vec![Argument::word(&[])])],
        Kind::List { count, values, .. } => {
            (*count, *values) = (0..=LONGEST.min(*count.end()), least..=most);
        }
    }
    limits.promises.clear();

    let mut inputs = Vec::new();
    for values in [[1, 5, 0, -2], [least, most, -1, 0]] {
        for input in every_row(&values, exhaustive).into_iter().map(Input::from)
        {
            if limits.parameters.len() == 1 {
                inputs.push(input);
                continue;
            }
            // The second argument is how many piles a move takes.
            for k in 2..=input.size() as i32 + 2 {
                inputs
                    .push(Input(vec![input.0[0].clone(), Argument::Number(k)]));
            }
        }
    }
    let longer = cases::usual(&limits, Effort::CALLS, 0);
    chain(inputs, longer).sorted_by_key(Input::size).collect()
}

/// Every row of 0 to `longest` piles made of `values`.
pub fn every_row(values: &[i32], longest: usize) -> Vec<Vec<i32>> {
    let rows =
        |n| vec![values.to_vec(); n].into_iter().multi_cartesian_product();
    (0..=longest).flat_map(rows).collect()
}
