//! The file of test cases that Practice offers for download.

use itertools::Itertools;

const NAME: &str = "stone-game-cases.txt";

/// A line for each row, shortest first: its margin, then its piles.
fn file() -> String {
    let mut rows = Vec::new();
    for n in 1..=5 {
        rows.extend(vec![[1, 2, 3]; n].into_iter().multi_cartesian_product());
    }
    let mut rng = fastrand::Rng::with_seed(877);
    for n in (6..=40).chain([99, 100, 499, 500]) {
        for values in [1..=9, 1..=500, 7..=7] {
            rows.push((0..n).map(|_| rng.i32(values.clone())).collect());
        }
    }
    let line = |row: Vec<i32>| {
        format!("{} {}\n", stone_game::scan::margin(&row), row.iter().join(" "))
    };
    rows.into_iter().map(line).collect()
}

/// A link that carries the file itself. mdBook lets a preprocessor add no file
/// to the book, and from file:// a browser would not download one anyway.
pub fn link() -> String {
    let data = file().replace(' ', "%20").replace('\n', "%0A");
    format!(r#"<a download="{NAME}" href="data:text/plain,{data}">{NAME}</a>"#)
}

#[test]
fn every_case_agrees_with_the_table_and_the_shortest_come_first() {
    let (mut lengths, mut signs) = (Vec::new(), Vec::new());
    for line in file().lines() {
        let numbers: Vec<i32> =
            line.split(' ').map(|n| n.parse().unwrap()).collect();
        let margin = stone_game::table::margin(&numbers[1..]);
        assert_eq!(i64::from(numbers[0]), margin, "{line}");
        lengths.push(numbers.len() - 1);
        signs.push(margin.signum());
    }
    assert!(lengths.is_sorted() && lengths.last() == Some(&500));
    assert_eq!(signs.iter().unique().count(), 3);
}
