//! The table, filled one column at a time.

// ANCHOR: main
fn main() {
    let piles: [i64; 4] = [5, 3, 4, 5];
    let mut f = [[0; 4]; 4];
    for r in 0..4 {
        f[r][r] = piles[r];
        for l in (0..r).rev() {
            f[l][r] = (piles[l] - f[l + 1][r]).max(piles[r] - f[l][r - 1]);
        }
    }
    for (l, row) in f.iter().enumerate() {
        println!("l = {l}, r from {l}: {:?}", &row[l..]);
    }
}
// ANCHOR_END: main
