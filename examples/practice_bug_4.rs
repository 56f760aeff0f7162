//! WRONG on purpose: the cells are 32 bits wide.

// ANCHOR: main
pub fn margin(piles: &[i32]) -> i64 {
    let mut dp = piles.to_vec();
    for l in (0..piles.len()).rev() {
        for r in l + 1..piles.len() {
            let take_left = i64::from(piles[l]) - i64::from(dp[r]);
            let take_right = i64::from(piles[r]) - i64::from(dp[r - 1]);
            dp[r] = take_left.max(take_right) as i32;
        }
    }
    dp.pop().map_or(0, i64::from)
}

fn main() {
    for (piles, right) in [
        ([1_000_000_000, 1].repeat(2), 1_999_999_998_i64),
        ([1_000_000_000, 1].repeat(3), 2_999_999_997),
    ] {
        println!("{piles:?}: got {}, right {right}", margin(&piles));
    }
}
// ANCHOR_END: main
