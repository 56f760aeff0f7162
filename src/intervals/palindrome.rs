//! LeetCode 516: keep as many letters as read the same backwards. Decide about
//! the ends. O(n²) time and space.
//!
//! ```
//! use stone_game::intervals::palindrome;
//!
//! assert_eq!(palindrome::length("bbbab"), 4);
//! ```

/// The longest word that `length` accepts: a table of 200 MB.
const LIMIT: usize = 5000;

/// The length of the longest palindrome that deleting letters can leave. Each
/// `char` is a letter.
///
/// # Panics
///
/// On more than 5,000 letters.
pub fn length(word: &str) -> usize {
    assert!(
        word.chars().count() <= LIMIT,
        "palindrome takes at most {LIMIT} letters"
    );
    unguarded::length(word)
}

/// What the book prints: the idea, without the limit.
mod unguarded {
    // ANCHOR: solver
    /// The length of the longest palindrome that deleting letters can leave.
    pub fn length(word: &str) -> usize {
        let letters: Vec<char> = word.chars().collect();
        let n = letters.len();
        // f[l][r] is that length for letters `l` to `r`, and 0 if l > r.
        let mut f = vec![vec![0; n]; n];
        for l in (0..n).rev() {
            f[l][l] = 1;
            for r in l + 1..n {
                f[l][r] = if letters[l] == letters[r] {
                    2 + f[l + 1][r - 1]
                } else {
                    f[l + 1][r].max(f[l][r - 1])
                };
            }
        }
        if n == 0 { 0 } else { f[0][n - 1] }
    }
    // ANCHOR_END: solver
}
