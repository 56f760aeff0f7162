//! The book's figures, drawn from the crate's results as inline SVG.

mod games;
mod grid;
mod plot;
mod splits;
mod stack;
mod svg;
mod tree;

use crate::source::prose::{self, Form, RUNNING_EXAMPLE as PILES};
use crate::verify::{self, arithmetic};
use anyhow::{Context, Result, bail};
use stone_game::table;

/// One drawing, and the words under it.
struct Panel {
    svg: String,
    /// Written as a chapter's prose is, with claims and formulas.
    words: String,
    /// The row in hand.
    row: Vec<i32>,
}

impl Panel {
    /// Its HTML, once its labels and its words are known to be true.
    fn html(&self) -> Result<String> {
        let Panel { svg, row, .. } = self;
        for label in svg.split('<').filter_map(|tag| tag.split_once('>')) {
            arithmetic::check(label.1, row)?;
        }
        let mut words = self.words.clone();
        for statement in prose::statements(&self.words, row).iter().rev() {
            verify::prose::check(statement)?;
            let (Form::Formula(plain)
            | Form::Refused(plain)
            | Form::Claim { words: plain, .. }) = &statement.form;
            words.replace_range(statement.range.clone(), plain);
        }
        Ok(match &*words {
            "" => format!("<div>{svg}</div>"),
            _ => format!("<div>{svg}<p>{words}</p></div>"),
        })
    }
}

/// The HTML for `{{#figure name}}`, on one line: a blank would end the block.
pub fn draw(name: &str) -> Result<String> {
    let (class, panels) = match name {
        "greedy" => ("panels", games::greedy()),
        "examples" => ("panels", games::examples()),
        "tree" => ("panels", tree::values()),
        "repeats" => ("panels", tree::repeats()),
        "table" => ("frames", grid::table()),
        "orders" => ("panels", grid::orders()),
        "one-row" => ("frames", grid::one_row()),
        "parity" => ("panels", games::parity()),
        "splits" => ("frames", splits::last_merge()),
        "shapes" => ("panels", stack::shapes()),
        "rated" => ("panels", games::rated()),
        "stack" => ("frames", stack::fusing()),
        "plot" => ("panels", plot::times()?),
        _ => bail!("there is no figure called `{name}`"),
    };
    let panels: Result<String> = panels.iter().map(Panel::html).collect();
    let panels = panels.with_context(|| format!("in the figure `{name}`"))?;
    Ok(format!(r#"<div class="{class}">{panels}</div>"#))
}

/// The chapters' f(l, r) on the running example.
fn f(l: usize, r: usize) -> i64 {
    table::margin(&PILES[l..=r])
}

#[test]
fn the_words_under_each_game_are_the_crates_scores() {
    let perfect = stone_game::scores;
    for (name, games) in [
        ("greedy", [(3, 4), perfect(&[1, 1, 3, 2])]),
        ("examples", [perfect(&[5, 3, 4, 5]), perfect(&PILES)]),
        ("rated", [perfect(&PILES), perfect(&[4, 8, 3, 1, 9, 6])]),
        ("parity", [(7 + 3, 3 + 2); 2]),
    ] {
        let html = draw(name).unwrap();
        let words =
            html.split("<p>").skip(1).map(|p| p.split_once('<').unwrap().0);
        let right =
            games.map(|(alice, bob)| format!("Alice {alice}, Bob {bob}"));
        assert_eq!(words.collect::<Vec<_>>(), right, "{name}");
    }
}

#[test]
fn a_figure_that_says_something_false_is_refused() {
    let html = |label: &str, words: &str| {
        let (svg, words) = (format!("<text>{label}</text>"), words.to_owned());
        Panel { svg, words, row: PILES.into() }.html()
    };
    let sound = html("f(0,3) = 5", "$3 − 6 = −3$: [Alice 10, Bob 5](=game)");
    assert!(sound.unwrap().contains("<p>3 − 6 = −3: Alice 10, Bob 5</p>"));
    assert!(html("f(0,3) = 4", "").is_err());
    for words in ["[Alice 5, Bob 10](=game)", "Alice 10, Bob 5", "$3 − 6 = 3$"]
    {
        assert!(html("", words).is_err(), "{words}");
    }
}
