//! The one-row solver with its outer loop run the wrong way.

// ANCHOR: main
fn main() {
    let piles: [i64; 4] = [3, 7, 2, 3];
    let mut dp = [0; 4];
    // WRONG: l must decrease.
    for l in 0..4 {
        dp[l] = piles[l];
        for r in l + 1..4 {
            dp[r] = (piles[l] - dp[r]).max(piles[r] - dp[r - 1]);
        }
        println!("after l = {l}: {dp:?}");
    }
}
// ANCHOR_END: main
