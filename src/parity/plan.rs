//! The two sums and the choice that the parity strategy comes down to.

// ANCHOR: plan
/// The stones in the even class, minus those in the odd class.
pub fn even_minus_odd(piles: &[i32]) -> i64 {
    let mut sums = [0, 0];
    for (index, &pile) in piles.iter().enumerate() {
        sums[index % 2] += i64::from(pile);
    }
    sums[0] - sums[1]
}

/// Alice's move when piles `l` to `r` remain: the end in the richer class.
pub fn choose(even_minus_odd: i64, l: usize, r: usize) -> usize {
    let richer = if even_minus_odd > 0 { 0 } else { 1 };
    if l % 2 == richer { l } else { r }
}
// ANCHOR_END: plan
