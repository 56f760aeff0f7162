//! The games for two players.
//!
//! Each keeps both players' scores, where the crate keeps a margin,
//! so the two are unlikely to share a mistake.

use super::total;
use std::iter::successors;

/// The mover's score, and the other player's.
pub type Scores = (i64, i64);

/// How far ahead the mover is.
pub fn lead((mover, other): Scores) -> i64 {
    mover - other
}

/// The scores after a move that gains `points` and leaves `rest` to the other.
fn after(points: i64, rest: Scores) -> Scores {
    (points + rest.1, rest.0)
}

fn best(moves: impl Iterator<Item = Scores>) -> Scores {
    moves.max_by_key(|&scores| lead(scores)).unwrap_or((0, 0))
}

/// For each length from 0 up, the scores of every interval, by its left end.
/// `points` scores a move, given the length, the left end and the index taken.
fn layers(
    n: usize,
    points: impl Fn(usize, usize, usize) -> i64,
) -> impl Iterator<Item = Vec<Scores>> {
    successors(Some(vec![(0, 0); n + 1]), move |shorter| {
        let (shorter, length) = (&shorter[..], n + 2 - shorter.len());
        let better_end = |l: usize| {
            let left = after(points(length, l, l), shorter[l + 1]);
            let right = after(points(length, l, l + length - 1), shorter[l]);
            if lead(left) >= lead(right) { left } else { right }
        };
        (length <= n).then(|| (0..n + 1 - length).map(better_end).collect())
    })
}

/// The Stone Game on every interval: by length, then by left end.
pub fn intervals(piles: &[i32]) -> impl Iterator<Item = Vec<Scores>> {
    layers(piles.len(), |_, _, index| i64::from(piles[index]))
}

/// The Stone Game.
pub fn game(piles: &[i32]) -> Scores {
    intervals(piles).last().map_or((0, 0), |whole| whole[0])
}

/// Stone Game VII.
pub fn vii(piles: &[i32]) -> Scores {
    let sums: Vec<i64> =
        (0..=piles.len()).map(|n| total(&piles[..n])).collect();
    let left_over = |length, l: usize, index: usize| {
        sums[l + length] - sums[l] - i64::from(piles[index])
    };
    layers(piles.len(), left_over).last().map_or((0, 0), |whole| whole[0])
}

/// Stone Game III.
pub fn iii(piles: &[i32]) -> Scores {
    let mut by_length = vec![(0, 0)];
    for length in 1..=piles.len() {
        let rest = &piles[piles.len() - length..];
        let take = |k| after(total(&rest[..k]), by_length[length - k]);
        by_length.push(best((1..=length.min(3)).map(take)));
    }
    by_length[piles.len()]
}

/// Stone Game II.
pub fn ii(piles: &[i32]) -> Scores {
    // By the first pile that is left, and the most that a move has taken.
    let n = piles.len();
    let mut scores = vec![vec![(0, 0); n + 2]; n + 1];
    for first in (0..n).rev() {
        for m in 1..=first.max(1) {
            let mut taken = 0;
            let take = |k| {
                taken += i64::from(piles[first + k - 1]);
                after(taken, scores[first + k][m.max(k)])
            };
            scores[first][m] = best((1..=(n - first).min(2 * m)).map(take));
        }
    }
    scores[0][1]
}

/// The Stone Game on a ring, where the first move may take any pile.
pub fn ring(piles: &[i32]) -> Scores {
    let (n, twice) = (piles.len(), piles.repeat(2));
    let opened = intervals(&twice).nth(n.saturating_sub(1)).unwrap_or_default();
    best((0..n).map(|index| after(piles[index].into(), opened[index + 1])))
}

/// Stone Game VIII. The best move that ends at a pile or later is that move, or
/// the best that ends later.
pub fn viii(piles: &[i32]) -> Scores {
    let (mut sum, mut later) = (total(piles), None);
    for &pile in piles.iter().skip(1).rev() {
        let here = after(sum, later.unwrap_or((0, 0)));
        later = Some(best(later.into_iter().chain([here])));
        sum -= i64::from(pile);
    }
    later.unwrap_or((0, 0))
}

/// Whether the mover wins Stone Game IV: some move must reach a lost heap.
pub fn iv(heap: usize) -> bool {
    let mut won = vec![false; heap + 1];
    for left in 0..heap {
        if !won[left] {
            for side in 1..=(heap - left).isqrt() {
                won[left + side * side] = true;
            }
        }
    }
    won[heap]
}

/// The indices that two greedy players take, the left of two equal ends.
pub fn greedy(piles: &[i32]) -> Vec<usize> {
    let mut left = 0..piles.len();
    let take = |_| match piles[left.start] < piles[left.end - 1] {
        true => left.next_back(),
        false => left.next(),
    };
    (0..piles.len()).filter_map(take).collect()
}

/// The scores when both players take the piles that [`greedy`] names.
pub fn greedy_game(piles: &[i32]) -> Scores {
    let taken = greedy(piles).into_iter().map(|index| piles[index]);
    dealt(&Vec::from_iter(taken), (0, 0))
}

/// The stones in the even class and in the odd class.
pub fn classes(piles: &[i32]) -> Scores {
    dealt(piles, (0, 0))
}

/// Alice's stones and Bob's if the piles are `taken` in that order, and then
/// the `rest` of the game gives those scores to its mover and the other.
pub fn dealt(taken: &[i32], rest: Scores) -> Scores {
    taken.iter().rfold(rest, |rest, &pile| after(i64::from(pile), rest))
}
