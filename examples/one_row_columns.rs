//! The column-by-column order, in one array.

// ANCHOR: main
pub fn margin(piles: &[i32]) -> i64 {
    let mut dp = vec![0; piles.len()];
    for r in 0..piles.len() {
        dp[r] = i64::from(piles[r]);
        for l in (0..r).rev() {
            let take_left = i64::from(piles[l]) - dp[l + 1];
            let take_right = i64::from(piles[r]) - dp[l];
            dp[l] = take_left.max(take_right);
        }
    }
    dp.first().copied().unwrap_or(0)
}

fn main() {
    println!("margin {}", margin(&[3, 7, 2, 3]));
}
// ANCHOR_END: main
