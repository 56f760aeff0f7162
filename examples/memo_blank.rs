//! What it costs to let a real margin stand for "not computed".

// ANCHOR: main
struct Memo {
    piles: [i64; 20],
    cache: [[Option<i64>; 20]; 20],
    /// What an untouched cell holds. WRONG unless it is `None`.
    blank: Option<i64>,
    calls: u64,
}

fn f(memo: &mut Memo, l: usize, r: usize) -> i64 {
    memo.calls += 1;
    if l == r {
        return memo.piles[l];
    }
    if memo.cache[l][r] == memo.blank {
        let take_left = memo.piles[l] - f(memo, l + 1, r);
        let take_right = memo.piles[r] - f(memo, l, r - 1);
        memo.cache[l][r] = Some(take_left.max(take_right));
    }
    memo.cache[l][r].unwrap()
}

fn main() {
    for (pile, blank) in [(0, None), (0, Some(0)), (-1, None), (-1, Some(-1))] {
        let (piles, cache) = ([pile; 20], [[blank; 20]; 20]);
        let mut memo = Memo { piles, cache, blank, calls: 0 };
        let (margin, calls) = (f(&mut memo, 0, 19), memo.calls);
        println!("piles of {pile}, {blank:?}: margin {margin}, {calls} calls");
    }
}
// ANCHOR_END: main
