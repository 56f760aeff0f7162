//! The input format that AtCoder and CSES share.

// ANCHOR: read_row
/// Reads a count, then that many piles, and waits for no further line.
pub fn read_row() -> Result<Vec<i32>, String> {
    let mut numbers: Vec<i32> = Vec::new();
    for line in std::io::stdin().lines() {
        let line = line.map_err(|error| error.to_string())?;
        for word in line.trim_start_matches('\u{feff}').split_whitespace() {
            let bad =
                |_| format!("'{word}' is not a whole number that fits i32");
            numbers.push(word.parse().map_err(bad)?);
        }
        if numbers.first().is_some_and(|&n| numbers.len() as i32 > n) {
            break;
        }
    }
    match numbers.split_first() {
        Some((&n, piles)) if n == piles.len() as i32 => Ok(piles.to_vec()),
        Some((n, piles)) => {
            Err(format!("expected {n} piles, found {}", piles.len()))
        }
        None => Err("the input is empty".into()),
    }
}
// ANCHOR_END: read_row
