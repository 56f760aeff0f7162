//! The book's figures, drawn from the crate's results as inline SVG.

mod games;
mod grid;
mod plot;
mod stack;
mod svg;
mod tree;

use anyhow::{Result, bail};
use stone_game::table;

/// The book's running example.
const PILES: [i32; 4] = [3, 7, 2, 3];

/// One drawing, and the words under it.
struct Panel {
    svg: String,
    words: String,
}

/// The HTML for `{{#figure name}}`, on one line: a blank would end the block.
pub fn draw(name: &str) -> Result<String> {
    let (class, panels) = match name {
        "greedy" => ("panels", games::greedy()),
        "examples" => ("panels", games::examples()),
        "tree" => ("panels", tree::values()),
        "repeats" => ("panels", tree::repeats()),
        "table" => ("frames", grid::table()),
        "one-row" => ("frames", grid::one_row()),
        "parity" => ("panels", games::parity()),
        "stack" => ("frames", stack::fusing()),
        "plot" => ("panels", plot::times()?),
        _ => bail!("there is no figure called `{name}`"),
    };
    let panel = |Panel { svg, words }: &Panel| match &**words {
        "" => format!("<div>{svg}</div>"),
        _ => format!("<div>{svg}<p>{words}</p></div>"),
    };
    let panels: String = panels.iter().map(panel).collect();
    Ok(format!(r#"<div class="{class}">{panels}</div>"#))
}

/// The chapters' f(l, r) on the running example.
fn f(l: usize, r: usize) -> i64 {
    table::margin(&PILES[l..=r])
}
