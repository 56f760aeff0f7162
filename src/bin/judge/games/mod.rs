//! The games: their limits, their rows and their right answers.

pub mod answer;
pub mod limits;
pub mod mistakes;
pub mod play;
pub mod rows;

use answer::Reading;
use clap::ValueEnum;
use limits::{BILLION, Limits};
use play::Rules;

/// The piles, from left to right.
pub type Row = Vec<i32>;

/// All the stones in a row.
pub fn total(row: &[i32]) -> i64 {
    row.iter().copied().map(i64::from).sum()
}

/// A game, as one judge sets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Game {
    /// 877's sizes, with any count and any total (the guess for `margin`)
    Book,
    /// LeetCode 877, Stone Game
    #[value(name = "877")]
    Original,
    /// LeetCode 486, Predict the Winner
    #[value(name = "486")]
    PredictTheWinner,
    /// LeetCode 1690, Stone Game VII
    Vii,
    /// LeetCode 1406, Stone Game III
    Iii,
    /// LeetCode 1140, Stone Game II
    Ii,
    /// AtCoder's Educational DP Contest, task L, Deque
    Atcoder,
    /// CSES 1097, Removal Game
    Cses,
}

/// LeetCode's methods. A file that has two is taken for the earlier, since a
/// helper in any of the games may well be called `stoneGame`.
pub const METHODS: [(Game, &[&str]); 5] = [
    (Game::Vii, &["stoneGameVII", "stone_game_vii"]),
    (Game::Iii, &["stoneGameIII", "stone_game_iii"]),
    (Game::Ii, &["stoneGameII", "stone_game_ii"]),
    (
        Game::PredictTheWinner,
        &["predictTheWinner", "PredictTheWinner", "predict_the_winner"],
    ),
    (Game::Original, &["stoneGame", "stone_game"]),
];

impl Game {
    /// Its name in a verdict.
    pub fn title(self) -> &'static str {
        match self {
            Game::Book => "the book's",
            Game::Original => "LeetCode 877",
            Game::PredictTheWinner => "LeetCode 486",
            Game::Vii => "Stone Game VII",
            Game::Iii => "Stone Game III",
            Game::Ii => "Stone Game II",
            Game::Atcoder => "AtCoder's Deque",
            Game::Cses => "CSES's Removal Game",
        }
    }

    /// The rows that its judge may set.
    pub fn limits(self) -> Limits {
        match self {
            Game::Book => Limits::new(1..=500, 1..=500),
            Game::Original => Limits::new(2..=500, 1..=500).such_that(|row| {
                row.len().is_multiple_of(2) && total(row) % 2 != 0
            }),
            Game::PredictTheWinner => Limits::new(1..=20, 0..=10_000_000),
            Game::Vii => Limits::new(2..=1000, 1..=1000),
            Game::Iii => Limits::new(1..=50_000, -1000..=1000),
            Game::Ii => Limits::new(1..=100, 1..=10_000),
            Game::Atcoder => Limits::new(1..=3000, 1..=BILLION),
            Game::Cses => Limits::new(1..=5000, -BILLION..=BILLION),
        }
    }

    /// What a move is.
    pub fn rules(self) -> Rules {
        match self {
            Game::Vii => Rules::ScoreTheRest,
            Game::Iii => Rules::UpToThree,
            Game::Ii => Rules::UpToTwiceM,
            _ => Rules::EitherEnd,
        }
    }

    /// What its judge asks for.
    pub fn asks_for(self) -> Reading {
        match self {
            Game::Book | Game::Vii | Game::Atcoder => Reading::Margin,
            Game::Original => Reading::Wins,
            Game::PredictTheWinner => Reading::WinsOrTies,
            Game::Iii => Reading::Name,
            Game::Ii | Game::Cses => Reading::Score,
        }
    }

    /// Whether its judge takes a whole program.
    pub fn takes_a_program(self) -> bool {
        matches!(self, Game::Atcoder | Game::Cses)
    }
}
