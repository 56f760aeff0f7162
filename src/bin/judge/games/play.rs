//! Perfect play: the margin of any row, and the moves on a short one.

use super::total;
use stone_game::linear;
use stone_game::relatives::{stone_game_ii, stone_game_iii, stone_game_vii};

/// What a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rules {
    /// Take the pile at either end.
    EitherEnd,
    /// Remove the pile at either end, and score all that is left.
    ScoreTheRest,
    /// Take one, two or three piles from the front.
    UpToThree,
    /// Take from the front up to twice the most that any move has taken.
    UpToTwiceM,
}

/// One player's move.
pub struct Move<'a> {
    /// The piles that it removes.
    pub piles: &'a [i32],
    /// The end that they came from, if there was a choice.
    pub end: Option<&'static str>,
    /// What it scores.
    pub gain: i64,
    rest: &'a [i32],
}

impl Rules {
    /// Alice's score minus Bob's.
    pub fn margin(self, row: &[i32]) -> i64 {
        match self {
            Rules::EitherEnd => linear::margin(row),
            Rules::ScoreTheRest => stone_game_vii::margin(row),
            Rules::UpToThree => stone_game_iii::margin(row),
            Rules::UpToTwiceM => stone_game_ii::margin(row),
        }
    }

    /// A perfect game, by trying them all: only for a short row.
    pub fn perfect_game(self, row: &[i32]) -> Vec<Move<'_>> {
        self.best(row, 1).1
    }

    /// The mover's margin and the game, when `m` is the most yet taken.
    fn best(self, row: &[i32], m: usize) -> (i64, Vec<Move<'_>>) {
        let games = self.moves(row, m).into_iter().rev().map(|first| {
            let (margin, mut game) =
                self.best(first.rest, m.max(first.piles.len()));
            let margin = first.gain - margin;
            game.insert(0, first);
            (margin, game)
        });
        games.max_by_key(|game| game.0).unwrap_or_default()
    }

    fn moves(self, row: &[i32], m: usize) -> Vec<Move<'_>> {
        let take = |(piles, rest), end| {
            let scored = if self == Rules::ScoreTheRest { rest } else { piles };
            Move { piles, end, gain: total(scored), rest }
        };
        let most = match self {
            Rules::UpToThree => 3,
            Rules::UpToTwiceM => 2 * m,
            _ if row.len() < 2 => 1,
            _ => {
                let (rest, last) = row.split_at(row.len() - 1);
                let left = take(row.split_at(1), Some("left"));
                return vec![left, take((last, rest), Some("right"))];
            }
        };
        (1..=most.min(row.len())).map(|k| take(row.split_at(k), None)).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::games::Game;
    use crate::games::rows::{Effort, sample};

    #[test]
    fn a_perfect_game_takes_every_pile_and_ends_at_the_margin() {
        for game in [Game::Cses, Game::Vii, Game::Iii, Game::Ii] {
            for row in sample(&game.limits(), Effort::STARTS) {
                let moves = game.rules().perfect_game(&row);
                let taken: usize = moves.iter().map(|m| m.piles.len()).sum();
                let margin = moves.iter().rfold(0, |rest, m| m.gain - rest);
                assert_eq!(taken, row.len());
                assert_eq!(margin, game.rules().margin(&row), "{row:?}");
            }
        }
    }
}
