//! A game whose state is a set: a move takes any pile, and throws away the
//! piles that stood next to it at the start.

// ANCHOR: main
type Cache = Vec<Option<i64>>;

/// Alice's margin, when a move throws away the pile's neighbours.
pub fn margin(piles: &[i32]) -> i64 {
    let mut cache = vec![None; 1 << piles.len()];
    f(piles, 0, &mut cache)
}

/// The mover's margin once the piles in the set `gone` have gone.
fn f(piles: &[i32], gone: usize, cache: &mut Cache) -> i64 {
    let n = piles.len();
    let every_pile = (1 << n) - 1;
    if gone == every_pile {
        return 0;
    }
    if let Some(known) = cache[gone] {
        return known;
    }
    let mut best = i64::MIN;
    for i in 0..n {
        if (gone & (1 << i)) == 0 {
            let mut after = gone | (1 << i);
            if i > 0 {
                after |= 1 << (i - 1);
            }
            if i + 1 < n {
                after |= 1 << (i + 1);
            }
            best = best.max(i64::from(piles[i]) - f(piles, after, cache));
        }
    }
    cache[gone] = Some(best);
    best
}

fn main() {
    println!("margin {}", margin(&[3, 7, 2, 3]));
}
// ANCHOR_END: main
