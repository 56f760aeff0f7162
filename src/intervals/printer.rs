//! LeetCode 664: a stroke prints one letter over any stretch of a word. Choose
//! the first letter's partner. O(n³) time and O(n²) space.
//!
//! ```
//! use stone_game::intervals::printer;
//!
//! assert_eq!(printer::strokes("abaca"), 3);
//! ```

/// The longest word that `strokes` accepts, since its time is cubic.
const LIMIT: usize = 1000;

/// The fewest strokes that print the word, in which each `char` is a letter.
///
/// # Panics
///
/// On more than 1,000 letters.
pub fn strokes(word: &str) -> usize {
    assert!(
        word.chars().count() <= LIMIT,
        "the printer takes at most {LIMIT} letters"
    );
    unguarded::strokes(word)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The fewest strokes that print the word.
    pub fn strokes(word: &str) -> usize {
        let letters: Vec<char> = word.chars().collect();
        let n = letters.len();
        // f[l][r] is the fewest strokes that print letters `l` to `r`.
        let mut f = vec![vec![0; n]; n + 1];
        for l in (0..n).rev() {
            for r in l..n {
                let mut best = 1 + f[l + 1][r];
                for k in l + 1..=r {
                    if letters[k] == letters[l] {
                        // The stroke that prints `k` prints `l` too.
                        best = best.min(f[l + 1][k - 1] + f[k][r]);
                    }
                }
                f[l][r] = best;
            }
        }
        if n == 0 { 0 } else { f[0][n - 1] }
    }
    // ANCHOR_END: solver
}
