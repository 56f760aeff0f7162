//! What is measured: which solver, on which rows.

use stone_game::{by_length, linear, memo, minimax, one_row, table};

/// One solver on rows of one shape and length.
pub struct Case {
    pub solver: &'static str,
    pub margin: fn(&[i32]) -> i64,
    pub shape: &'static str,
    pub piles: usize,
}

/// The least that any solver must do: read every pile once.
fn sum(piles: &[i32]) -> i64 {
    piles.iter().map(|&pile| i64::from(pile)).sum()
}

/// Every case. Those whose times are compared run close together.
pub fn all() -> Vec<Case> {
    let mut cases = Vec::new();
    let mut add =
        |solver, margin: fn(&[i32]) -> i64, shape, sizes: &[usize]| {
            cases.extend(sizes.iter().map(|&piles| Case {
                solver,
                margin,
                shape,
                piles,
            }));
        };
    let sizes = [10, 20, 100, 500, 5000, 50_000, 1_000_000, 10_000_000];
    add("minimax", minimax::margin, "random", &[10, 15, 20, 25]);
    add("memo", memo::margin, "random", &sizes[..5]);
    add("table", table::margin, "random", &sizes[..5]);
    add("one_row", one_row::margin, "random", &sizes[..6]);
    add("by_length", by_length::margin, "random", &sizes[..6]);
    add("by_length", by_length::margin, "large", &[5000]);
    add("linear", linear::margin, "random", &sizes);
    add("linear", linear::margin, "valley", &sizes[6..]);
    add("sum", sum, "random", &sizes[7..]);
    cases.sort_by_key(|case| case.piles);
    cases
}

impl Case {
    /// Seeded rows, end to end. There are at least four, and a million piles
    /// in all, which is more than a branch predictor can learn.
    pub fn rows(&self) -> Vec<i32> {
        let mut rng = fastrand::Rng::with_seed(877);
        let count = (1_000_000 / self.piles).max(4);
        (0..count).flat_map(|_| self.row(&mut rng)).collect()
    }

    fn row(&self, rng: &mut fastrand::Rng) -> Vec<i32> {
        let n = self.piles;
        match self.shape {
            "random" => (0..n).map(|_| rng.i32(1..=500)).collect(),
            "large" => (0..n).map(|_| rng.i32(1..=1_000_000_000)).collect(),
            // 1 to n, dealt at random to the two slopes: nothing fuses.
            "valley" => {
                let (left, right): (Vec<i32>, Vec<i32>) =
                    (1..).take(n).partition(|_| rng.bool());
                left.into_iter().rev().chain(right).collect()
            }
            shape => unreachable!("no shape is called {shape}"),
        }
    }
}
