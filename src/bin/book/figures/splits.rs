//! The last merge of the running example, in each place where it can fall.

use super::figure::{Figure, Layout, Panel};
use super::grid::{CELL, N, SIZE, axes, column, order, row};
use super::svg::Mark;
use super::words::{list, number};
use super::working::{Interval, PILES};
use stone_game::merging::cost;

fn c((l, r): Interval) -> i64 {
    cost(&PILES[l..=r])
}

/// The table, as the corner tries each of `cuts`. With them all, it is written.
fn frame(cuts: &[usize], words: String) -> Panel {
    let (mut svg, corner) = (axes(), (0, N - 1));
    let read: Vec<Interval> =
        cuts.iter().flat_map(|&k| [(0, k), (k + 1, N - 1)]).collect();
    if let &[k] = cuts {
        let x = column(k) + CELL / 2.0;
        svg.link((x, 2.0), (x, 34.0), Mark::Thick);
    }
    for cell in order() {
        let mark = match cell {
            _ if cell == corner => Mark::Written,
            _ if read.contains(&cell) => Mark::Read,
            _ => Mark::Plain,
        };
        let known = cell != corner || cuts.len() == N - 1;
        let value = if known { number(c(cell)) } else { "?".to_owned() };
        svg.cell((column(cell.1), row(cell.0)), CELL - 3.0, mark, &value);
    }
    let read: Vec<i64> = read.into_iter().map(c).collect();
    let alternative =
        format!("The table of costs. Its corner reads {}.", list(&read));
    Panel::new(svg.finish(SIZE, alternative), words, &PILES)
}

/// A frame for each cut, and one for the choice among them.
pub fn last_merge() -> Figure {
    let (cuts, r): (Vec<usize>, usize) = ((0..N - 1).collect(), N - 1);
    let (mut frames, mut costs) = (Vec::new(), Vec::new());
    for &k in &cuts {
        let (left, right) = (c((0, k)), c((k + 1, r)));
        costs.push(left + right);
        let words = format!(
            "Cut after pile {k}:\n$c(0, {k}) + c({}, {r}) = {left} + {right} = {}$.",
            k + 1,
            left + right
        );
        frames.push(frame(&[k], words));
    }
    let words = format!(
        "Add the last merge to the best cut:\n$c(0, {r}) = {} + min({}) = {}$.",
        PILES.iter().sum::<i32>(),
        list(&costs),
        c((0, r))
    );
    frames.push(frame(&cuts, words));
    Figure::new(Layout::Frames, frames)
        .key(Mark::Thick, "the cut")
        .key(Mark::Read, "read")
        .key(Mark::Written, "being worked out")
}
