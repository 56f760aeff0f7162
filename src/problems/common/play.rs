//! Finds the best moves on a short input, and tells them in words.

use super::total;
use itertools::Itertools;

/// One move.
pub struct Move<State> {
    /// What it does, such as "takes the left 3".
    pub words: String,
    /// What it scores or costs.
    pub points: i64,
    /// What it leaves.
    pub next: State,
}

/// A perfect game for two, with a line for each round. It tries every game.
pub fn perfect_game<State>(
    start: &State,
    moves: &dyn Fn(&State) -> Vec<Move<State>>,
) -> String {
    let mut scores = [0, 0];
    let mut turns = Vec::new();
    for (turn, step) in best_game(start, moves).1.iter().enumerate() {
        scores[turn % 2] += step.points;
        turns.push(format!("{} {}", ["Alice", "Bob"][turn % 2], step.words));
    }
    let rounds = turns.chunks(2).map(|round| round.join(", ")).join(".\n");
    format!("{rounds}.\nIt ends {} to {}.", scores[0], scores[1])
}

/// The mover's margin, and the moves that lead to it.
fn best_game<State>(
    state: &State,
    moves: &dyn Fn(&State) -> Vec<Move<State>>,
) -> (i64, Vec<Move<State>>) {
    let games = moves(state).into_iter().rev().map(|first| {
        let (margin, mut game) = best_game(&first.next, moves);
        let margin = first.points - margin;
        game.insert(0, first);
        (margin, game)
    });
    games.max_by_key(|game| game.0).unwrap_or_default()
}

/// The move that takes `count` piles from the front of `row`.
pub fn take_front(row: &[i32], count: usize) -> Move<Vec<i32>> {
    let (taken, rest) = row.split_at(count);
    let words = format!("takes {}", taken.iter().join(" + "));
    Move { words, points: total(taken), next: rest.into() }
}

/// The moves that a lone player may make on a row.
pub type Moves<'a> = &'a dyn Fn(&[i32]) -> Vec<Move<Vec<i32>>>;

/// A lone player's best moves, a line each, given the value of any row.
pub fn best_plan(
    row: &[i32],
    moves: Moves,
    value: impl Fn(&[i32]) -> i64,
) -> String {
    let (mut row, mut lines) = (row.to_vec(), Vec::new());
    let is_best = |row: &[i32], step: &Move<Vec<i32>>| {
        step.points + value(&step.next) == value(row)
    };
    while let Some(step) = moves(&row).into_iter().find(|it| is_best(&row, it))
    {
        lines.push(format!("{}, for {}.", step.words, step.points));
        row = step.next;
    }
    if lines.is_empty() { "No move is made.".into() } else { lines.join("\n") }
}

/// The points of a lone player who always makes the first move of least `key`.
pub fn greedily(
    row: &[i32],
    moves: Moves,
    key: impl Fn(&Move<Vec<i32>>) -> i64,
) -> i64 {
    match moves(row).into_iter().min_by_key(&key) {
        Some(step) => step.points + greedily(&step.next, moves, key),
        None => 0,
    }
}

/// The moves that merge `k` neighbouring piles, and cost their stones.
pub fn merges(row: &[i32], k: usize) -> Vec<Move<Vec<i32>>> {
    let merge = |(at, group): (usize, &[i32])| {
        let points = total(group);
        let pile = points.try_into().unwrap_or(i32::MAX);
        let next = [&row[..at], &[pile], &row[at + k..]].concat();
        let words = format!("Merge {}", group.iter().join(" + "));
        Move { words, points, next }
    };
    row.windows(k).enumerate().map(merge).collect()
}
