//! What several problems share.

pub mod either_end;
pub mod margins;
pub mod play;

/// The largest value that any of the judges sets.
pub const BILLION: i32 = 1_000_000_000;

/// All the stones in a row.
pub fn total(row: &[i32]) -> i64 {
    row.iter().copied().map(i64::from).sum()
}
