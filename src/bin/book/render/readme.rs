//! The measurements that the README repeats.

use crate::source::results::Results;
use anyhow::Result;

/// The README's headline figures.
pub fn headline(results: &Results) -> Result<String> {
    Ok(format!(
        "Against the textbook one-row DP, `linear` is {} times faster on 500 piles and\n\
             {} times on 5,000, where `by_length` is {} times faster. `linear` solves ten\n\
             million piles in {}.\n",
        results.ratio("one_row/500", "linear/500")?,
        results.ratio("one_row/5000", "linear/5000")?,
        results.ratio("one_row/5000", "by_length/5000")?,
        results.time("linear/10000000")?,
    ))
}

#[test]
fn the_readme_quotes_the_results_file() {
    let headline = headline(&Results::load().unwrap()).unwrap();
    let readme = std::fs::read_to_string("README.md").unwrap();
    assert!(readme.contains(&headline), "README.md should say:\n{headline}");
}
