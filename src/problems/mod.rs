//! The problems that the book sets and the judge knows. Each has a file that
//! holds its record, and a line in [`PROBLEMS`].
//!
//! The judge and the workbenches know a problem only by its record.

mod common;
pub mod record;
pub mod references;

pub use record::Problem;

mod balloons;
mod book;
mod deque;
mod guessing;
mod merge_stones;
mod palindrome;
mod predict_the_winner;
mod printer;
mod removal_game;
mod ring;
mod slimes;
mod stone_game;
mod stone_game_ii;
mod stone_game_iii;
mod stone_game_iv;
mod stone_game_v;
mod stone_game_vii;
mod stone_game_viii;
mod triangulation;

/// Every problem. Of two that a solution may be for, the earlier is the
/// likelier.
pub static PROBLEMS: &[&Problem] = &[
    &book::PROBLEM,
    &stone_game::PROBLEM,
    &predict_the_winner::PROBLEM,
    &stone_game_vii::PROBLEM,
    &stone_game_iii::PROBLEM,
    &stone_game_ii::PROBLEM,
    &deque::PROBLEM,
    &removal_game::PROBLEM,
    &stone_game_iv::PROBLEM,
    &stone_game_viii::PROBLEM,
    &ring::PROBLEM,
    &slimes::PROBLEM,
    &palindrome::PROBLEM,
    &guessing::PROBLEM,
    &triangulation::PROBLEM,
    &balloons::PROBLEM,
    &stone_game_v::PROBLEM,
    &merge_stones::PROBLEM,
    &printer::PROBLEM,
];

/// The problem that the book's first exercises set.
pub static DEFAULT: &Problem = &book::PROBLEM;

/// The problem that `--game` knows as `id`.
pub fn by_id(id: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().copied().find(|problem| problem.id.eq_ignore_ascii_case(id))
}

#[cfg(test)]
mod tests;
