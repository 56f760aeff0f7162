//! The interval problems.
//!
//! The crate's intervals include both ends, and are filled by their left ends.
//! These stop short of `b`, and are filled by length.

/// The value of all `n` items, where `cell` gives that of the items `a..b` from
/// the shorter intervals'. No items are worth 0.
fn whole(n: usize, cell: impl Fn(&[Vec<i64>], usize, usize) -> i64) -> i64 {
    let mut f = vec![vec![0; n + 1]; n + 1];
    for length in 1..=n {
        for a in 0..=n - length {
            f[a][a + length] = cell(&f, a, a + length);
        }
    }
    f[0][n]
}

/// The least cost of merging `k` neighbours at a time, or -1 if that cannot
/// leave one pile.
pub fn merging(p: &[i64], k: usize) -> i64 {
    let becomes_one = |count: usize| count % (k - 1) == 1 % (k - 1);
    let cost = whole(p.len(), |f, a, b| {
        let cuts = (a + 1..b).rev().step_by(k - 1);
        match cuts.map(|cut| f[a][cut] + f[cut][b]).min() {
            Some(parts) if becomes_one(b - a) => {
                parts + p[a..b].iter().sum::<i64>()
            }
            parts => parts.unwrap_or(0),
        }
    });
    if p.is_empty() || becomes_one(p.len()) { cost } else { -1 }
}

/// The money that is sure to find a number from 1 to `n`.
pub fn guessing(n: usize) -> i64 {
    whole(n, |f, a, b| {
        let guess = |i: usize| i as i64 + 1 + f[a][i].max(f[i + 1][b]);
        (a..b).filter(|_| b - a > 1).map(guess).min().unwrap_or(0)
    })
}

/// Alice's score in Stone Game V.
pub fn stone_game_v(p: &[i64]) -> i64 {
    let sums: Vec<i64> = (0..=p.len()).map(|n| p[..n].iter().sum()).collect();
    whole(p.len(), |f, a, b| {
        let keep = |cut: usize| {
            let (left, right) = (sums[cut] - sums[a], sums[b] - sums[cut]);
            let rest = match left - right {
                ..0 => f[a][cut],
                0 => f[a][cut].max(f[cut][b]),
                1.. => f[cut][b],
            };
            left.min(right) + rest
        };
        (a + 1..b).map(keep).max().unwrap_or(0)
    })
}

/// The most pairs: one arc spans the interval, or some cut crosses no arc.
pub fn pairs(p: &[i64]) -> i64 {
    whole(p.len(), |f, a, b| {
        let spans = b - a > 1 && p[a] == p[b - 1];
        let spanned = if spans { 1 + f[a + 1][b - 1] } else { 0 };
        (a + 1..b).map(|cut| f[a][cut] + f[cut][b]).fold(spanned, i64::max)
    })
}

/// The length of the longest palindrome that can be kept.
pub fn palindrome(p: &[i64]) -> i64 {
    whole(p.len(), |f, a, b| {
        let kept = match b - a {
            1 => 1,
            _ => f[a + 1][b - 1] + 2 * i64::from(p[a] == p[b - 1]),
        };
        kept.max(f[a + 1][b]).max(f[a][b - 1])
    })
}

/// The least cost of a triangulation. The items are all edges but one.
pub fn triangulation(p: &[i64]) -> i64 {
    whole(p.len().saturating_sub(1), |f, a, b| {
        let apex = |i: usize| f[a][i] + f[i][b] + p[a] * p[i] * p[b];
        (a + 1..b).map(apex).min().unwrap_or(0)
    })
}

/// The most coins: the dearest triangulation, with a 1 added at each end.
pub fn balloons(p: &[i64]) -> i64 {
    let negated: Vec<i64> =
        [&[1], p, &[1]].concat().iter().map(|p| -p).collect();
    -triangulation(&negated)
}

/// The fewest strokes: equal ends share one, and otherwise some cut parts them.
pub fn strokes(p: &[i64]) -> i64 {
    whole(p.len(), |f, a, b| {
        if b - a > 1 && p[a] == p[b - 1] {
            return f[a][b - 1];
        }
        (a + 1..b).map(|cut| f[a][cut] + f[cut][b]).min().unwrap_or(1)
    })
}
