//! The problems that the judge knows. Each has a file that holds its record,
//! and a line below. Nothing outside this folder names a problem.

mod common;
pub mod record;

pub use record::Problem;

macro_rules! problems {
    ($($file:ident,)*) => {
        $(mod $file;)*

        /// Every problem. Of two that a solution may be for, the earlier is
        /// the likelier.
        pub static PROBLEMS: &[&Problem] = &[$(&$file::PROBLEM),*];
    };
}

problems! {
    book,
    stone_game,
    predict_the_winner,
    stone_game_vii,
    stone_game_iii,
    stone_game_ii,
    deque,
    removal_game,
    stone_game_iv,
    stone_game_viii,
    ring,
    slimes,
    palindrome,
    guessing,
    triangulation,
    balloons,
    stone_game_v,
    merge_stones,
    printer,
}

/// The problem that the book's first exercises set.
pub static DEFAULT: &Problem = &book::PROBLEM;

/// The problem that `--game` knows as `id`.
pub fn by_id(id: &str) -> Option<&'static Problem> {
    PROBLEMS.iter().copied().find(|problem| problem.id.eq_ignore_ascii_case(id))
}

#[cfg(test)]
mod tests;
