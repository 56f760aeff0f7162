//! The table being filled, alone and beside the one-row array.

use super::figure::{Figure, Layout, Panel};
use super::svg::{Mark, Point, Svg};
use super::words::{list, number};
use super::working::{Interval, PILES, f, name, working};

/// The table's side, in cells.
pub const N: usize = PILES.len();
/// A cell's side, with its gap.
pub const CELL: f64 = 35.0;
/// The size of a table with its axes.
pub const SIZE: Point = (178.0, 198.0);

/// The cells in the order that the solvers write them.
pub fn order() -> Vec<Interval> {
    (0..N).rev().flat_map(|l| (l..N).map(move |r| (l, r))).collect()
}

/// How far across column `r` lies.
pub fn column(r: usize) -> f64 {
    52.0 + CELL * r as f64
}

/// How far down line `l` lies.
pub fn row(l: usize) -> f64 {
    74.0 + CELL * l as f64
}

/// How `cell` looks while `(l, r)` is being written.
fn role(cell: Interval, (l, r): Interval) -> Mark {
    match cell {
        _ if cell == (l, r) => Mark::Written,
        _ if l < r && (cell == (l + 1, r) || cell == (l, r - 1)) => Mark::Read,
        _ => Mark::Plain,
    }
}

/// The piles and the indices that frame a table.
pub fn axes() -> Svg {
    let mut svg = Svg::default();
    for (index, &pile) in PILES.iter().enumerate() {
        svg.pile((column(index), 18.0), 28.0, Mark::Plain, pile);
        svg.text((column(index), 46.0), "index", &format!("r={index}"));
        svg.text((17.0, row(index)), "index", &format!("l={index}"));
    }
    svg
}

/// The table just after `now` is written, with the cells not `kept` faded.
fn grid(now: Interval, kept: impl Fn(Interval) -> bool) -> Svg {
    let mut svg = axes();
    let mut written = true;
    for (l, r) in order() {
        let mark = match role((l, r), now) {
            Mark::Plain if written && !kept((l, r)) => Mark::Faded,
            role => role,
        };
        let value = if written { number(f((l, r))) } else { String::new() };
        svg.cell((column(r), row(l)), CELL - 3.0, mark, &value);
        written &= (l, r) != now;
    }
    let (value, (l, r)) = (number(f(now)), now);
    let alternative =
        format!("The table, with {value} written in line {l}, column {r}.");
    svg.finish(SIZE, alternative)
}

/// A `frame` for each cell that is written.
fn filling(frame: fn(Interval) -> Panel) -> Figure {
    let frames: Vec<Panel> = order().into_iter().map(frame).collect();
    Figure::new(Layout::Frames, frames)
        .key(Mark::Read, "read")
        .key(Mark::Written, "written")
}

/// A frame for each cell of the table.
pub fn table() -> Figure {
    filling(|now| Panel::new(grid(now, |_| true), working(now, name), &PILES))
}

/// A frame for each write to the array.
pub fn one_row() -> Figure {
    let frame = |(l, r): Interval| {
        // Up to r the array holds this line of the table; beyond, the last.
        let held: Vec<Interval> =
            (l..N).map(|entry| (l + usize::from(entry > r), entry)).collect();
        let mut words = working((l, r), |(_, entry)| format!("dp[{entry}]"));
        if l < r {
            words += &format!(" It overwrites ${}$.", name((l + 1, r)));
        }
        let table = grid((l, r), |cell| held.contains(&cell));
        let mut panel = Panel::new(table, words, &PILES);
        panel.drawings.push(array((l, r), &held));
        panel
    };
    filling(frame).key(Mark::Faded, "forgotten")
}

/// The array just after `(l, r)` is written, when it has the cells `held`.
fn array((l, r): Interval, held: &[Interval]) -> Svg {
    let mut svg = Svg::default();
    let x = |entry: usize| 28.0 + 36.0 * entry as f64;
    svg.text((x(0) - 16.0, 10.0), "start strong", "The array, dp");
    for entry in 0..N {
        svg.text((x(entry), 32.0), "index", &format!("[{entry}]"));
        let cell = held.iter().copied().find(|cell| cell.1 == entry);
        let mark = cell.map_or(Mark::Plain, |cell| role(cell, (l, r)));
        let value = cell.map(f).map(number).unwrap_or_default();
        svg.cell((x(entry), 58.0), CELL - 3.0, mark, &value);
    }
    for &(of, entry) in held {
        svg.text((x(entry), 86.0), "small maths", &format!("f({of},{entry})"));
    }
    if l < r {
        let old = format!("was {}", number(f((l + 1, r))));
        svg.text((x(r), 102.0), "small", &old);
    }
    let values: Vec<i64> = held.iter().copied().map(f).collect();
    let alternative =
        format!("From entry {l} on, the array now holds {}.", list(&values));
    svg.finish((156.0, 112.0), alternative)
}

/// The table three times, with its cells numbered in the order written.
pub fn orders() -> Figure {
    type Rank = fn(&Interval) -> (usize, usize);
    let orders: [(&str, Rank); 3] = [
        ("By lines", |&(l, r)| (N - l, r)),
        ("By columns", |&(l, r)| (r, N - l)),
        ("By length", |&(l, r)| (r - l, l)),
    ];
    let panel = |(title, rank): (&str, Rank)| {
        let (mut svg, mut cells) = (Svg::default(), order());
        cells.sort_by_key(rank);
        svg.text((62.0, 10.0), "strong", title);
        let first = rank(&cells[0]).0;
        for (step, &(l, r)) in cells.iter().enumerate() {
            let centre = (17.0 + 30.0 * r as f64, 40.0 + 30.0 * l as f64);
            let turn = rank(&(l, r)).0 - first;
            let mark = [Mark::Plain, Mark::Shaded][turn % 2];
            svg.cell(centre, 27.0, mark, &(step + 1).to_string());
        }
        let names: Vec<String> = cells.into_iter().map(name).collect();
        let alternative = format!("{title}: {}.", names.join(", "));
        Panel::new(svg.finish((124.0, 146.0), alternative), "", &PILES)
    };
    Figure::new(Layout::Panels, orders.map(panel))
        .key(Mark::Shaded, "every second turn of the outer loop")
}
