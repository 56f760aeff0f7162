//! LeetCode 1039: cut a convex polygon into triangles, each costing the product
//! of its corners. Choose one edge's triangle. O(n³) time and O(n²) space.
//!
//! ```
//! use stone_game::intervals::triangulation;
//!
//! assert_eq!(triangulation::cost(&[3, 7, 4, 5]), 144);
//! ```

/// The most corners that `cost` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The largest number that is accepted: 1,000 products of three fit an `i64`.
const LARGEST: i32 = 100_000;

/// The least cost of cutting the polygon into triangles; 0 for fewer than three
/// corners.
///
/// # Panics
///
/// On more than 1,000 corners, or a number outside −100,000 to 100,000.
pub fn cost(corners: &[i32]) -> i64 {
    assert!(
        corners.len() <= LIMIT,
        "triangulation takes at most {LIMIT} corners"
    );
    assert!(
        corners.iter().all(|number| (-LARGEST..=LARGEST).contains(number)),
        "a corner's number must be from -{LARGEST} to {LARGEST}"
    );
    unguarded::cost(corners)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The least cost of cutting the polygon into triangles.
    pub fn cost(corners: &[i32]) -> i64 {
        let p: Vec<i64> = corners.iter().map(|&c| i64::from(c)).collect();
        let n = p.len();
        // f[l][r] is the least cost of the polygon with corners `l` to `r`.
        // Two corners are only an edge, and cost nothing.
        let mut f = vec![vec![0; n]; n];
        for l in (0..n).rev() {
            for r in l + 2..n {
                let mut best = i64::MAX;
                for k in l + 1..r {
                    let triangle = p[l] * p[k] * p[r];
                    best = best.min(f[l][k] + f[k][r] + triangle);
                }
                f[l][r] = best;
            }
        }
        if n == 0 { 0 } else { f[0][n - 1] }
    }
    // ANCHOR_END: solver
}
