//! Exact solvers for the Stone Game (LeetCode 877).
//!
//! Alice and Bob, Alice first, take turns to remove the pile at either end of
//! a row. The *margin* is Alice's stones minus Bob's when both play perfectly.
//!
//! ```
//! assert!(stone_game::alice_wins(&[3, 7, 2, 3]));
//! assert_eq!(stone_game::scores(&[3, 7, 2, 3]), (10, 5));
//! assert_eq!(stone_game::scan::margin(&[3, 7, 2, 3]), 5);
//! ```
//!
//! [`minimax`], [`memo`], [`table`], [`one_row`], [`by_length`], [`linear`] and
//! [`scan`] each have a `margin`, and all seven agree. A row may be empty, odd
//! in length or tied, and a pile may be any `i32`: no sum overflows an `i64` on
//! a row of fewer than 2³² piles. The first three state a size limit, and panic
//! at once on a longer row.
//!
//! [`relatives`] solves other games, and [`merging`] and [`intervals`] solve
//! problems with no opponent. A solver's limit is under its "Panics".

#![warn(missing_docs)]

pub mod by_length;
#[cfg(feature = "problems")]
#[doc(hidden)]
pub mod drivers;
pub mod greedy;
pub mod intervals;
pub mod linear;
pub mod memo;
pub mod merging;
pub mod minimax;
pub mod one_row;
pub mod parity;
#[cfg(feature = "problems")]
#[doc(hidden)]
pub mod problems;
pub mod relatives;
/// The valley's piles, found one at a time as they are taken: O(n) time, with
/// no allocation, no recursion and no size limit.
///
/// ```
/// assert_eq!(stone_game::scan::margin(&[4, 7, 2, 9, 5, 2]), 7);
/// ```
pub mod scan;
pub mod table;

/// Whether Alice ends with more stones than Bob under perfect play, in O(n).
///
/// ```
/// use stone_game::alice_wins;
///
/// assert!(alice_wins(&[5, 3, 4, 5]));
/// assert!(!alice_wins(&[1, 3, 1]));
/// assert!(!alice_wins(&[5, 10, 3, 2, 4])); // A tie is not a win.
/// assert!(!alice_wins(&[]));
/// ```
pub fn alice_wins(piles: &[i32]) -> bool {
    scan::margin(piles) > 0
}

/// Alice's stones and Bob's under perfect play, in O(n).
///
/// ```
/// assert_eq!(stone_game::scores(&[5, 3, 4, 5]), (9, 8));
/// ```
pub fn scores(piles: &[i32]) -> (i64, i64) {
    let total: i64 = piles.iter().map(|&pile| i64::from(pile)).sum();
    let alice = total.midpoint(scan::margin(piles));
    (alice, total - alice)
}
