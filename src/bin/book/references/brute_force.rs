//! Answers for short inputs, found by playing out the rules in every way. None
//! of them knows a recurrence.

use itertools::Itertools;

/// `row`, with the `count` items at `start` replaced by `new`.
fn replaced(row: &[i64], start: usize, count: usize, new: &[i64]) -> Vec<i64> {
    [&row[..start], new, &row[start + count..]].concat()
}

/// The mover's margin in Stone Game VIII.
pub fn viii(row: &[i64]) -> i64 {
    let take = |count| {
        let sum = row[..count].iter().sum();
        sum - viii(&replaced(row, 0, count, &[sum]))
    };
    (2..=row.len()).map(take).max().unwrap_or(0)
}

/// The least cost of merging `k` neighbours at a time, if one pile can be left.
pub fn merging(row: &[i64], k: usize) -> Option<i64> {
    if row.len() < 2 {
        return Some(0);
    }
    let merge = |(start, group): (usize, &[i64])| {
        let sum = group.iter().sum();
        Some(sum + merging(&replaced(row, start, k, &[sum]), k)?)
    };
    row.windows(k).enumerate().filter_map(merge).min()
}

/// The most arcs that can be closed in `row`, when those from the piles in
/// `open` are waiting. Arcs do not cross, so only the newest can close.
pub fn pairs(row: &[i64], open: &[i64]) -> i64 {
    let [pile, rest @ ..] = row else { return 0 };
    let closed = match open {
        [older @ .., newest] if newest == pile => 1 + pairs(rest, older),
        _ => 0,
    };
    let opened = pairs(rest, &[open, &[*pile]].concat());
    pairs(rest, open).max(opened).max(closed)
}

/// The most letters that can be kept and read the same backwards.
pub fn palindrome(word: &[i64]) -> i64 {
    let kept = word.iter().powerset();
    let palindromes = kept.filter(|kept| kept.iter().eq(kept.iter().rev()));
    palindromes.map(|kept| kept.len() as i64).max().unwrap_or(0)
}

/// The least cost of cutting off one corner after another.
pub fn triangulation(corners: &[i64]) -> i64 {
    let n = corners.len();
    if n < 3 {
        return 0;
    }
    let cut = |i: usize| {
        corners[(i + n - 1) % n] * corners[i] * corners[(i + 1) % n]
            + triangulation(&replaced(corners, i, 1, &[]))
    };
    (0..n).map(cut).min().unwrap_or(0)
}

/// The most coins from bursting one balloon after another.
pub fn balloons(row: &[i64]) -> i64 {
    let burst = |i: usize| {
        let neighbours = &row[i.saturating_sub(1)..row.len().min(i + 2)];
        neighbours.iter().product::<i64>() + balloons(&replaced(row, i, 1, &[]))
    };
    (0..row.len()).map(burst).max().unwrap_or(0)
}

/// The fewest strokes, found by lifting them off, the last first. A stroke
/// covers one letter, and places whose letters were printed later.
pub fn strokes(word: &[i64]) -> i64 {
    let mut sheets = vec![word.iter().map(Some).collect_vec()];
    let mut lifted = 0;
    while sheets.iter().all(|sheet| sheet.iter().any(Option::is_some)) {
        let mut earlier = Vec::new();
        for (sheet, start) in sheets.iter().cartesian_product(0..word.len()) {
            for end in start + 1..=word.len() {
                if sheet[start..end].iter().flatten().all_equal() {
                    let mut sheet = sheet.clone();
                    sheet[start..end].fill(None);
                    earlier.push(sheet);
                }
            }
        }
        earlier.sort();
        earlier.dedup();
        (sheets, lifted) = (earlier, lifted + 1);
    }
    lifted
}
