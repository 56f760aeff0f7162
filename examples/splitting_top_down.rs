//! Merging as a recursion, with a map for its cache.

// ANCHOR: main
use std::collections::HashMap;

type Cache = HashMap<(usize, usize), i64>;

/// The least total cost of merging the row into one pile.
pub fn cost(piles: &[i32]) -> i64 {
    let mut cache = Cache::new();
    if piles.is_empty() { 0 } else { c(piles, 0, piles.len() - 1, &mut cache) }
}

/// The least cost of merging piles `l` to `r` into one.
fn c(piles: &[i32], l: usize, r: usize, cache: &mut Cache) -> i64 {
    if l == r {
        return 0;
    }
    if let Some(&known) = cache.get(&(l, r)) {
        return known;
    }
    let mut best = i64::MAX;
    for k in l..r {
        best = best.min(c(piles, l, k, cache) + c(piles, k + 1, r, cache));
    }
    let mut sum = 0;
    for &pile in &piles[l..=r] {
        sum += i64::from(pile);
    }
    cache.insert((l, r), sum + best);
    sum + best
}

fn main() {
    println!("cost {}", cost(&[3, 7, 2, 3]));
    println!("cost {}", cost(&[3, 5, 2, 6]));
}
// ANCHOR_END: main
