//! The games that Relatives works through, played out in every way. They have
//! no records, and take exponential time.

/// The mover's margin, when a move takes the front pile of either row.
pub fn two_rows(a: &[i32], b: &[i32]) -> i64 {
    let take_front = |row: &[i32], other| {
        let (&pile, rest) = row.split_first()?;
        Some(i64::from(pile) - two_rows(rest, other))
    };
    take_front(a, b).max(take_front(b, a)).unwrap_or(0)
}

/// The mover's margin, when a move takes any pile and throws away the piles
/// that stood next to it at the start.
pub fn neighbours_thrown_away(row: &[i32]) -> i64 {
    fn play(row: &[i32], remaining: &[usize]) -> i64 {
        let take = |&taken: &usize| {
            let mut rest = remaining.to_vec();
            rest.retain(|index| index.abs_diff(taken) > 1);
            i64::from(row[taken]) - play(row, &rest)
        };
        remaining.iter().map(take).max().unwrap_or(0)
    }
    play(row, &Vec::from_iter(0..row.len()))
}
