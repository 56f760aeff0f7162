//! Counts the calls that minimax makes.

// ANCHOR: main
/// Makes the same calls as `f`, and returns how many there were.
fn calls(l: usize, r: usize) -> u64 {
    if l == r { 1 } else { 1 + calls(l + 1, r) + calls(l, r - 1) }
}

fn main() {
    for n in [4, 10, 20, 21] {
        println!("{n} piles: {} calls", calls(0, n - 1));
    }
}
// ANCHOR_END: main
