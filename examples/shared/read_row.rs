//! The input format that AtCoder and CSES share.

// ANCHOR: read_row
/// Reads a count, then that many piles, from standard input.
pub fn read_row() -> Result<Vec<i32>, String> {
    let text = std::io::read_to_string(std::io::stdin())
        .map_err(|error| format!("cannot read the input: {error}"))?;
    let mut words = text.trim_start_matches('\u{feff}').split_whitespace();
    let count = words.next().ok_or("the input is empty")?;
    let count: usize =
        count.parse().map_err(|_| format!("'{count}' is not a count"))?;
    let mut piles = Vec::new();
    for word in words {
        let bad = |_| format!("'{word}' is not a whole number that fits i32");
        piles.push(word.parse().map_err(bad)?);
    }
    if piles.len() != count {
        return Err(format!("expected {count} piles, found {}", piles.len()));
    }
    Ok(piles)
}
// ANCHOR_END: read_row
