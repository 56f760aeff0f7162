use std::hint::black_box;

fn down(n: i64) -> i64 {
    if n == 0 { 0 } else { 1 + black_box(down(n - 1)) }
}

fn margin(piles: &[i32]) -> Option<i64> {
    match piles[0] {
        -1 => eprint!("{}", "chatter\n".repeat(250)),
        -2 | -3 => print!("before"),
        -4 => return Some(down(-1)),
        -5 => return Some(down(100000)),
        _ => {}
    }
    match piles[0] {
        -2 => Some(piles[1].into()), // Crashes.
        -3 => loop { std::thread::park() },
        // On LeetCode, arithmetic wraps.
        _ => Some(i64::from(piles.iter().sum::<i32>() + black_box(i32::MAX) - i32::MAX)),
    }
}

fn main() { std::process::exit(3) }
