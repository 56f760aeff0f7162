//! Interval DPs with no opponent. Each cuts an interval in one of three ways:
//! at an end, at one move (often the last), or at its first item's partner.

pub mod balloons;
pub mod guessing;
pub mod merge_stones;
pub mod pairing;
pub mod palindrome;
pub mod printer;
pub mod stone_game_v;
pub mod triangulation;
