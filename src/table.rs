//! Every interval's margin in a table, which also yields a perfect game:
//! O(n²) time and space.
//!
//! ```
//! use stone_game::table;
//!
//! assert_eq!(table::margin(&[3, 7, 2, 3]), 5);
//! // Alice takes pile 3, Bob pile 0, Alice pile 1, Bob pile 2.
//! assert_eq!(table::moves(&[3, 7, 2, 3]), [3, 0, 1, 2]);
//! ```

/// The longest row that is accepted: a table of 200 MB.
const LIMIT: usize = 5000;

/// Alice's stones minus Bob's under perfect play.
///
/// # Panics
///
/// On more than 5,000 piles.
pub fn margin(piles: &[i32]) -> i64 {
    assert!(piles.len() <= LIMIT, "over {LIMIT} piles: use one_row or linear");
    unguarded::margin(piles)
}

/// A perfect game: the piles' indices in the order taken, Alice's first.
/// Of two equally good ends it takes the left.
///
/// # Panics
///
/// On more than 5,000 piles.
pub fn moves(piles: &[i32]) -> Vec<usize> {
    assert!(piles.len() <= LIMIT, "over {LIMIT} piles: use one_row or linear");
    unguarded::moves(piles)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: fill
    /// `f[l][r]` is the mover's margin when piles `l` to `r` remain.
    fn fill(piles: &[i32]) -> Vec<Vec<i64>> {
        let n = piles.len();
        let mut f = vec![vec![0; n]; n];
        for l in (0..n).rev() {
            f[l][l] = i64::from(piles[l]);
            for r in l + 1..n {
                let take_left = i64::from(piles[l]) - f[l + 1][r];
                let take_right = i64::from(piles[r]) - f[l][r - 1];
                f[l][r] = take_left.max(take_right);
            }
        }
        f
    }
    // ANCHOR_END: fill

    // ANCHOR: margin
    /// Alice's stones minus Bob's under perfect play.
    pub fn margin(piles: &[i32]) -> i64 {
        if piles.is_empty() { 0 } else { fill(piles)[0][piles.len() - 1] }
    }
    // ANCHOR_END: margin

    // ANCHOR: moves
    /// A perfect game: the piles' indices in the order taken, Alice's first.
    pub fn moves(piles: &[i32]) -> Vec<usize> {
        let f = fill(piles);
        let mut moves = Vec::new();
        let (mut l, mut r) = (0, piles.len().saturating_sub(1));
        for _ in piles {
            if l == r || f[l][r] == i64::from(piles[l]) - f[l + 1][r] {
                moves.push(l);
                l += 1;
            } else {
                moves.push(r);
                r -= 1;
            }
        }
        moves
    }
    // ANCHOR_END: moves
}
