//! Tables for a game played at both ends of a row, filled in a wrong order.

use crate::problems::record::Mistake;
use itertools::Itertools;

/// What the mover scores by taking the left end of a row, and the right end.
pub type Points = fn(&[i32]) -> [i64; 2];

/// A table whose outer loop runs the wrong way.
pub const FORWARDS: Mistake = Mistake {
    story: "Your numbers are those of a table whose two loops both run \
            forwards. That reads the cell for l + 1 to r before it has been \
            filled. Let l run backwards.",
    address: "table.html#three-good-orders",
};
/// One array whose outer loop runs the wrong way.
pub const OUTER_FORWARDS: Mistake = Mistake {
    story: "Your numbers are those of one array whose outer loop runs \
            forwards. Pass l starts from what pass l + 1 left in the array, \
            so let l run backwards.",
    address: "one-row.html#why-it-is-right",
};
/// One array whose inner loop runs the wrong way.
pub const INNER_BACKWARDS: Mistake = Mistake {
    story: "Your numbers are those of one array whose inner loop runs \
            backwards. Entry r - 1 must be new by the time that entry r is \
            written, so let r run forwards.",
    ..OUTER_FORWARDS
};

/// The loop that runs the wrong way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reversed {
    /// The loop over the left end.
    Outer,
    /// The loop over the right end.
    Inner,
}

/// When the cells for single piles are filled.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Diagonal {
    /// Before the loops.
    First,
    /// Each at the start of its own pass.
    InPass,
}

/// The top line of a table that is filled while the line below holds zeros.
pub fn table_forwards(row: &[i32], points: Points, diagonal: Diagonal) -> i64 {
    let single = |at: usize| points(&row[at..=at])[0];
    (1..row.len()).fold(single(0), |to_the_left, r| {
        let is_filled = diagonal == Diagonal::First && r == 1;
        let below = if is_filled { single(1) } else { 0 };
        let [left, right] = points(&row[..=r]);
        (left - below).max(right - to_the_left)
    })
}

/// The answer of the one-row solver with one of its loops reversed.
pub fn one_row(
    row: &[i32],
    points: Points,
    reversed: Reversed,
    diagonal: Diagonal,
) -> i64 {
    let n = row.len();
    let single = |at: usize| points(&row[at..=at])[0];
    let mut dp = match diagonal {
        Diagonal::First => (0..n).map(single).collect(),
        Diagonal::InPass => vec![0; n],
    };
    let mut passes = (0..n).rev().collect_vec();
    if reversed == Reversed::Outer {
        passes.reverse();
    }
    for l in passes {
        if diagonal == Diagonal::InPass {
            dp[l] = single(l);
        }
        let mut entries = (l + 1..n).collect_vec();
        if reversed == Reversed::Inner {
            entries.reverse();
        }
        for r in entries {
            let [left, right] = points(&row[l..=r]);
            dp[r] = (left - dp[r]).max(right - dp[r - 1]);
        }
    }
    dp[n - 1]
}
