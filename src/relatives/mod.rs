//! Other games that yield to the same method. Each `margin` is the first
//! player's score minus the second's under perfect play, and 0 for no piles.

pub mod ring;
pub mod stone_game_ii;
pub mod stone_game_iii;
pub mod stone_game_iv;
pub mod stone_game_vii;
pub mod stone_game_viii;
pub mod two_rows;
