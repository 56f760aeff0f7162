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
    let (class, panels, caption) = match name {
        "greedy" => (
            "panels",
            games::greedy(),
            "One row, played twice. A marks a pile that Alice takes, and B one that Bob takes.",
        ),
        "examples" => (
            "panels",
            games::examples(),
            "A perfect game on each of LeetCode’s two examples.",
        ),
        "tree" => (
            "panels",
            tree::values(),
            "Every game on the running example. Each position shows its value to the player about to move. The thick line is a perfect game.",
        ),
        "repeats" => (
            "panels",
            tree::repeats(),
            "The same calls, made from top to bottom. A dashed position has been solved before.",
        ),
        "table" => (
            "frames",
            grid::table(),
            "Filling the table. Dashed cells are read, and the heavy cell is written.",
        ),
        "one-row" => (
            "frames",
            grid::one_row(),
            "The array beside the table that it stands for. Dashed cells are read, the heavy cell is written, and faded cells are forgotten.",
        ),
        "parity" => (
            "panels",
            games::parity(),
            "Whichever end Bob takes, he uncovers a pile of Alice’s class.",
        ),
        "stack" => (
            "frames",
            stack::fusing(),
            "The two phases. Larger piles are drawn higher; faded ones are not yet read, and dashed ones are a peak.",
        ),
        "plot" => (
            "panels",
            plot::times()?,
            "Time against the number of piles, both on logarithmic scales.",
        ),
        _ => bail!("there is no figure called `{name}`"),
    };
    let panel = |Panel { svg, words }: &Panel| match &**words {
        "" => format!("<div>{svg}</div>"),
        _ => format!("<div>{svg}<p>{words}</p></div>"),
    };
    let panels: String = panels.iter().map(panel).collect();
    Ok(format!(
        r#"<figure><div class="{class}">{panels}</div><figcaption>{caption}</figcaption></figure>"#
    ))
}

/// The chapters' f(l, r) on the running example.
fn f(l: usize, r: usize) -> i64 {
    table::margin(&PILES[l..=r])
}
