//! The one-row solver with its outer loop run the wrong way.

// ANCHOR: main
fn main() {
    let piles: [i64; 4] = [3, 7, 2, 3];
    let mut row = [0; 4];
    // WRONG: l must decrease.
    for l in 0..4 {
        row[l] = piles[l];
        for r in l + 1..4 {
            row[r] = (piles[l] - row[r]).max(piles[r] - row[r - 1]);
        }
        println!("after l = {l}: {row:?}");
    }
}
// ANCHOR_END: main
