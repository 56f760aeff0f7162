//! What several problems share.

pub mod either_end;
pub mod loop_order;
pub mod margins;
mod near_ties;
pub mod play;

pub use super::references::total;
pub use near_ties::near_ties;

use crate::problems::record::Input;

/// The largest value that any of the judges sets.
pub const BILLION: i32 = 1_000_000_000;

/// The row that is made of `runs`, each a count and the pile that it repeats.
pub fn row_of(runs: &[(usize, i32)]) -> Input {
    let piles = runs.iter().flat_map(|&(count, pile)| vec![pile; count]);
    Input::from(piles.collect::<Vec<_>>())
}
