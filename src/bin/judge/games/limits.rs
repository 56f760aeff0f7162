//! Which rows a judge may set, and the kinds of row that lie beyond.

use super::{Game, Row};
use std::ops::RangeInclusive;

/// The largest pile that any of the judges sets.
pub const BILLION: i32 = 1_000_000_000;

type Promise = fn(&[i32]) -> bool;

/// A set of rows.
#[derive(Clone)]
pub struct Limits {
    /// How many piles a row may have.
    pub count: RangeInclusive<usize>,
    /// How many stones a pile may have.
    pub values: RangeInclusive<i32>,
    promises: Vec<Promise>,
}

impl Limits {
    /// Every row of `count` piles of `values`.
    pub fn new(
        count: RangeInclusive<usize>,
        values: RangeInclusive<i32>,
    ) -> Limits {
        Limits { count, values, promises: Vec::new() }
    }

    /// Those of the rows that keep `promise`.
    pub fn such_that(mut self, promise: Promise) -> Limits {
        self.promises.push(promise);
        self
    }

    /// Whether `row` is one of the rows.
    pub fn admit(&self, row: &[i32]) -> bool {
        self.count.contains(&row.len())
            && row.iter().all(|pile| self.values.contains(pile))
            && self.promises.iter().all(|promise| promise(row))
    }

    /// `row` if it is admitted, or can be with one stone more or fewer.
    pub fn fit(&self, row: &[i32]) -> Option<Row> {
        let nudged = [0, -1, 1].map(|nudge| {
            let mut row = row.to_vec();
            if let Some(last) = row.last_mut() {
                *last += nudge;
            }
            row
        });
        nudged.into_iter().find(|row| self.admit(row))
    }
}

/// The kinds of row that `game`'s judge never sets, by name. Each breaks as
/// few of its limits as it can, so that a failure has one cause.
pub fn beyond(game: Game) -> Vec<(&'static str, Limits)> {
    let limits = game.limits();
    let (least, most) = (*limits.values.start(), *limits.values.end());
    let short = *limits.count.start()..=10;
    let with = |count, values| Limits { count, values, ..limits.clone() };
    let odd = Limits::new(1..=9, 1..=9).such_that(|row| row.len() % 2 == 1);
    let tied = Limits::new(2..=10, 1..=9).such_that(|row| {
        row.len().is_multiple_of(2) && stone_game::linear::margin(row) == 0
    });
    let zeros =
        with(*short.start()..=64, 0..=3).such_that(|row| row.contains(&0));
    let negative = with(short.clone(), -9..=9)
        .such_that(|row| row.iter().any(|&pile| pile < 0));
    let huge = with(short, 1..=BILLION)
        .such_that(|row| row.iter().any(|&pile| pile > BILLION / 10));
    let kinds = [
        (game == Game::Original, "odd count", odd),
        (game == Game::Original, "tied games", tied),
        (true, "no piles", Limits::new(0..=0, 0..=0)),
        (least > 0, "zeros", zeros),
        (least >= 0, "negative piles", negative),
        (most < BILLION, "huge piles", huge),
    ];
    let applies =
        |(outside, name, kind)| bool::then_some(outside, (name, kind));
    kinds.into_iter().filter_map(applies).collect()
}
