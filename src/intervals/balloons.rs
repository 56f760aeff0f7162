//! LeetCode 312: bursting a balloon earns the product of its number and its
//! neighbours'. Choose the last burst. O(n³) time and O(n²) space.
//!
//! ```
//! use stone_game::intervals::balloons;
//!
//! assert_eq!(balloons::coins(&[3, 1, 5, 8]), 167);
//! ```

/// The longest row that `coins` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The largest number that is accepted: 1,000 products of three fit an `i64`.
const LARGEST: i32 = 100_000;

/// The most coins that bursting every balloon can earn; 0 for no balloons.
///
/// # Panics
///
/// On more than 1,000 balloons, or a number outside −100,000 to 100,000.
pub fn coins(balloons: &[i32]) -> i64 {
    assert!(balloons.len() <= LIMIT, "at most {LIMIT} balloons are accepted");
    assert!(
        balloons.iter().all(|number| (-LARGEST..=LARGEST).contains(number)),
        "a balloon's number must be from -{LARGEST} to {LARGEST}"
    );
    unguarded::coins(balloons)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The most coins that bursting every balloon can earn.
    pub fn coins(balloons: &[i32]) -> i64 {
        let n = balloons.len();
        // The balloons are p[1] to p[n], between two 1s that never burst.
        let mut p = vec![1; n + 2];
        for i in 0..n {
            p[i + 1] = i64::from(balloons[i]);
        }
        // f[l][r] is the most that balloons `l` to `r` can earn, while
        // `l - 1` and `r + 1` are still there.
        let mut f = vec![vec![0; n + 2]; n + 2];
        for l in (1..=n).rev() {
            for r in l..=n {
                let mut best = i64::MIN;
                for k in l..=r {
                    let last_burst = p[l - 1] * p[k] * p[r + 1];
                    best = best.max(f[l][k - 1] + f[k + 1][r] + last_burst);
                }
                f[l][r] = best;
            }
        }
        f[1][n]
    }
    // ANCHOR_END: solver
}
