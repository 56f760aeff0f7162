//! WRONG on purpose: the turn is read from the piles that remain.

// ANCHOR: main
pub fn margin(piles: &[i32]) -> i64 {
    let n = piles.len();
    // lead[l][r] is Alice's stones minus Bob's, out of piles `l` to `r`.
    let mut lead = vec![vec![0; n]; n];
    for l in (0..n).rev() {
        for r in l..n {
            let (left, right) = (i64::from(piles[l]), i64::from(piles[r]));
            let after_left = if l < r { lead[l + 1][r] } else { 0 };
            let after_right = if l < r { lead[l][r - 1] } else { 0 };
            let alices_turn = (r - l + 1) % 2 == 0;
            if alices_turn {
                lead[l][r] = (after_left + left).max(after_right + right);
            } else {
                lead[l][r] = (after_left - left).min(after_right - right);
            }
        }
    }
    lead[0][n - 1]
}

fn main() {
    println!("expected 5, got {}", margin(&[3, 7, 2, 3]));
    println!("expected -1, got {}", margin(&[1, 3, 1]));
}
// ANCHOR_END: main
