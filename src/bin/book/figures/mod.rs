//! The book's figures by name. Each is drawn from the crate's results.

mod calls;
mod figure;
mod games;
mod grid;
mod hits;
mod html;
mod lemmas;
pub mod measurements;
mod pairing;
mod plot;
mod profile;
mod recursion;
mod splits;
mod stack;
mod svg;
mod tree;
mod two_rows;
mod words;
mod working;

use anyhow::{Result, bail};
pub use figure::Figure;
pub use svg::Mark;

/// The figure that `{{#figure name}}` asks for.
pub fn named(name: &str) -> Result<Figure> {
    Ok(match name {
        "greedy" => games::greedy(),
        "examples" => games::examples(),
        "calls" => calls::minimax(),
        "cache" => calls::memoized(),
        "hits" => hits::on_five_piles(),
        "table" => grid::table(),
        "orders" => grid::orders(),
        "one-row" => grid::one_row(),
        "parity" => games::parity(),
        "two-rows" => two_rows::states(),
        "splits" => splits::last_merge(),
        "pairing" => pairing::first_pile(),
        "shapes" => profile::shapes(),
        "stack" => stack::fusing(),
        "lemma-2" => lemmas::largest_at_an_end(),
        "lemma-3" => lemmas::largest_inside(),
        "lemma-4" => lemmas::largest_beside_a_peak(),
        "rated" => games::rated(),
        "plot" => plot::times()?,
        _ => bail!("there is no figure called `{name}`"),
    })
}

/// Its HTML, on one line: a blank would end the block.
pub fn draw(name: &str) -> Result<String> {
    Ok(html::of(&named(name)?))
}
