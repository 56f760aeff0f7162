//! The references that rest on an argument, against brute forces that play out
//! the rules in every way. The other references are the rules, tabulated.

use crate::support::EXTREMES;
use itertools::Itertools;
use stone_game::problems::record::{Argument, Input};
use stone_game::problems::references::{every_row, value, wide};

/// `row`, with the `count` items at `start` replaced by `new`.
fn replaced(row: &[i64], start: usize, count: usize, new: &[i64]) -> Vec<i64> {
    [&row[..start], new, &row[start + count..]].concat()
}

/// The mover's margin in Stone Game VIII.
fn viii(row: &[i64]) -> i64 {
    let take = |count| {
        let sum = row[..count].iter().sum();
        sum - viii(&replaced(row, 0, count, &[sum]))
    };
    (2..=row.len()).map(take).max().unwrap_or(0)
}

/// The least cost of merging `k` neighbours at a time, if one pile can be left.
fn merging(row: &[i64], k: usize) -> Option<i64> {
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
fn pairs(row: &[i64], open: &[i64]) -> i64 {
    let [pile, rest @ ..] = row else { return 0 };
    let closed = match open {
        [older @ .., newest] if newest == pile => 1 + pairs(rest, older),
        _ => 0,
    };
    let opened = pairs(rest, &[open, &[*pile]].concat());
    pairs(rest, open).max(opened).max(closed)
}

/// The most letters that can be kept and read the same backwards.
fn palindrome(word: &[i64]) -> i64 {
    let kept = word.iter().powerset();
    let palindromes = kept.filter(|kept| kept.iter().eq(kept.iter().rev()));
    palindromes.map(|kept| kept.len() as i64).max().unwrap_or(0)
}

/// The least cost of cutting off one corner after another.
fn triangulation(corners: &[i64]) -> i64 {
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
fn balloons(row: &[i64]) -> i64 {
    let burst = |i: usize| {
        let neighbours = &row[i.saturating_sub(1)..row.len().min(i + 2)];
        neighbours.iter().product::<i64>() + balloons(&replaced(row, i, 1, &[]))
    };
    (0..row.len()).map(burst).max().unwrap_or(0)
}

/// The fewest strokes, found by lifting them off, the last first. A stroke
/// covers one letter, and places whose letters were printed later.
fn strokes(word: &[i64]) -> i64 {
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

#[test]
fn every_small_row() {
    for row in [every_row(&[-2, 0, 1, 5], 6), every_row(&EXTREMES, 5)].concat()
    {
        let (piles, input) = (wide(&row), Input::from(row));
        assert_eq!(value("viii", &input).unwrap(), viii(&piles), "{input}");
        assert_eq!(value("slimes", &input).ok(), merging(&piles, 2), "{input}");
    }
}

#[test]
fn every_small_row_of_factors() {
    let largest = every_row(&[-100_000, -1, 3, 100_000], 5);
    for row in [every_row(&[0, 1, 2, 5], 6), largest].concat() {
        let (piles, input) = (wide(&row), Input::from(row));
        assert_eq!(value("312", &input).unwrap(), balloons(&piles), "{input}");
        let least = triangulation(&piles);
        assert_eq!(value("1039", &input).unwrap(), least, "{input}");
    }
}

#[test]
fn every_way_to_pair_or_to_merge_several_piles() {
    for row in every_row(&[1, 2, 7], 9) {
        let (piles, input) = (wide(&row), Input::from(row));
        let most = pairs(&piles, &[]);
        assert_eq!(value("pairing", &input).unwrap(), most, "{input}");
        for k in 3..=6 {
            let input = Input(vec![input.0[0].clone(), Argument::Number(k)]);
            let least = merging(&piles, k as usize).unwrap_or(-1);
            assert_eq!(value("1000", &input).unwrap(), least, "{input}");
        }
    }
}

#[test]
fn every_short_word() {
    for codes in every_row(&[b'a', b'b', b'c'].map(i32::from), 7) {
        let (word, input) = (wide(&codes), Input(vec![Argument::word(&codes)]));
        assert_eq!(value("516", &input).unwrap(), palindrome(&word), "{input}");
        assert_eq!(value("664", &input).unwrap(), strokes(&word), "{input}");
    }
}
