//! WRONG on purpose: the cells are 32 bits wide.

// ANCHOR: main
pub fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    // A copy of the piles already holds each f(l, l).
    let mut dp = piles.to_vec();
    for l in (0..n).rev() {
        for r in l + 1..n {
            let take_left = i64::from(piles[l]) - i64::from(dp[r]);
            let take_right = i64::from(piles[r]) - i64::from(dp[r - 1]);
            dp[r] = take_left.max(take_right) as i32;
        }
    }
    i64::from(dp[n - 1])
}

fn main() {
    let big = 1_000_000_000;
    println!("expected 1999999998, got {}", margin(&[big, 1, big, 1]));
    println!("expected 2999999997, got {}", margin(&[big, 1, big, 1, big, 1]));
}
// ANCHOR_END: main
