//! Bug 4, cured: the cells are 64 bits wide.

// ANCHOR: main
pub fn margin(piles: &[i32]) -> i64 {
    let p: Vec<i64> = piles.iter().map(|&pile| i64::from(pile)).collect();
    let mut dp = p.clone();
    for l in (0..p.len()).rev() {
        for r in l + 1..p.len() {
            dp[r] = (p[l] - dp[r]).max(p[r] - dp[r - 1]);
        }
    }
    dp.pop().unwrap_or(0)
}

fn main() {
    println!("margin {}", margin(&[1_000_000_000, 1].repeat(3)));
}
// ANCHOR_END: main
