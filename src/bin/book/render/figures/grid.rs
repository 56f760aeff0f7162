//! The table being filled, alone and beside the one-row array.

use super::svg::{Svg, list, number, operand};
use super::{PILES, Panel, f};

/// The table's side, in cells.
pub const N: usize = PILES.len();
/// A cell's side, with its gap.
pub const CELL: f64 = 35.0;

/// The cell f(l, r).
pub type Cell = (usize, usize);

/// The cells in the order that the solvers write them.
pub fn order() -> Vec<Cell> {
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
fn role(cell: Cell, (l, r): Cell) -> &'static str {
    match cell {
        _ if cell == (l, r) => "written",
        _ if l < r && (cell == (l + 1, r) || cell == (l, r - 1)) => "read",
        _ => "",
    }
}

/// The piles and the indices that frame a table.
pub fn axes() -> Svg {
    let mut svg = Svg::default();
    for (index, &pile) in PILES.iter().enumerate() {
        svg.pile((column(index), 17.0), 30.0, "", pile);
        svg.text((column(index), 45.0), "index", &format!("r={index}"));
        svg.text((15.0, row(index)), "index", &format!("l={index}"));
    }
    svg
}

/// The table just after `now` is written, with the cells not `kept` faded.
fn grid(now: Cell, kept: impl Fn(Cell) -> bool) -> Svg {
    let mut svg = axes();
    let mut written = true;
    for (l, r) in order() {
        let class = match role((l, r), now) {
            "" if written && !kept((l, r)) => "faded",
            role => role,
        };
        let value = if written { number(f(l, r)) } else { String::new() };
        svg.cell((column(r), row(l)), CELL - 3.0, class, &value);
        written &= (l, r) != now;
    }
    svg
}

/// The sum that gives `(l, r)`, with `name` saying where each input is read.
fn working((l, r): Cell, name: impl Fn(Cell) -> String) -> String {
    if l == r {
        return format!("One pile: $f({l}, {r}) = {}$.", number(f(l, r)));
    }
    let take = |end: &str, index: usize, rest: Cell| {
        let (pile, value) = (PILES[index], f(rest.0, rest.1));
        let result = number(i64::from(pile) - value);
        format!(
            "Take {end}: $p[{index}] − {} = {pile} − {} = {result}$.<br>",
            name(rest),
            operand(value)
        )
    };
    let both = take("left", l, (l + 1, r)) + &take("right", r, (l, r - 1));
    format!("{both}So $f({l}, {r}) = {}$.", number(f(l, r)))
}

/// A frame for each cell of the table.
pub fn table() -> Vec<Panel> {
    let frame = |(l, r): Cell| {
        let alternative = format!(
            "The table, with {} written in line {l}, column {r}.",
            number(f(l, r))
        );
        Panel {
            svg: grid((l, r), |_| true).finish((200.0, 200.0), &alternative),
            words: working((l, r), |(l, r)| format!("f({l}, {r})")),
            row: PILES.into(),
        }
    };
    order().into_iter().map(frame).collect()
}

/// A frame for each write to the array.
pub fn one_row() -> Vec<Panel> {
    let frame = |(l, r): Cell| {
        // Up to r the array holds this line of the table; beyond, the last.
        let held: Vec<Cell> =
            (l..N).map(|entry| (l + usize::from(entry > r), entry)).collect();
        let mut svg = grid((l, r), |cell| held.contains(&cell));
        let x = |entry: usize| 214.0 + 37.0 * entry as f64;
        svg.text((x(0) - 16.0, 66.0), "start strong", "The array, dp");
        for entry in 0..N {
            svg.text((x(entry), 88.0), "index", &format!("[{entry}]"));
            let Some(&(of, _)) = held.iter().find(|cell| cell.1 == entry)
            else {
                svg.cell((x(entry), 114.0), CELL - 3.0, "", "");
                continue;
            };
            svg.cell(
                (x(entry), 114.0),
                CELL - 3.0,
                role((of, entry), (l, r)),
                &number(f(of, entry)),
            );
            svg.text((x(entry), 142.0), "small", &format!("f({of},{entry})"));
        }
        let mut words = working((l, r), |(_, entry)| format!("dp[{entry}]"));
        if l < r {
            svg.text(
                (x(r), 158.0),
                "small",
                &format!("was {}", number(f(l + 1, r))),
            );
            words += &format!(" It overwrites f({}, {r}).", l + 1);
        }
        let values: Vec<i64> = held.iter().map(|&(l, r)| f(l, r)).collect();
        let alternative = format!(
            "From entry {l} on, the array now holds {}.",
            list(&values)
        );
        Panel {
            svg: svg.finish((345.0, 200.0), &alternative),
            words,
            row: PILES.into(),
        }
    };
    order().into_iter().map(frame).collect()
}

/// The table three times, with its cells numbered in the order written.
pub fn orders() -> Vec<Panel> {
    type Rank = fn(&Cell) -> (usize, usize);
    let orders: [(&str, Rank); 3] = [
        ("By lines", |&(l, r)| (N - l, r)),
        ("By columns", |&(l, r)| (r, N - l)),
        ("By length", |&(l, r)| (r - l, l)),
    ];
    let panel = |(title, rank): (&str, Rank)| {
        let (mut svg, mut cells) = (Svg::default(), order());
        cells.sort_by_key(rank);
        svg.text((62.0, 10.0), "strong", title);
        for (step, &(l, r)) in cells.iter().enumerate() {
            let centre = (17.0 + 30.0 * r as f64, 40.0 + 30.0 * l as f64);
            let class = ["shaded", ""][rank(&(l, r)).0 % 2];
            svg.cell(centre, 27.0, class, &(step + 1).to_string());
        }
        let names: Vec<String> =
            cells.iter().map(|(l, r)| format!("f({l}, {r})")).collect();
        let alternative = format!("{title}: {}.", names.join(", "));
        Panel {
            svg: svg.finish((124.0, 146.0), &alternative),
            words: String::new(),
            row: PILES.into(),
        }
    };
    orders.map(panel).into()
}
