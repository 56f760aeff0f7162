//! The log-log plot of the measured times.

use super::figure::{Figure, Layout, Panel};
use super::measurements::time;
use super::svg::{Point, Svg};

use crate::source::cases::{Case, Shape, Solver};
use crate::source::results::Results;
use anyhow::{Context, Result};

/// Where a count of piles and a time in nanoseconds fall on the page.
fn place(piles: f64, nanoseconds: f64) -> Point {
    (
        46.0 + 47.0 * (piles.log10() - 1.0),
        318.0 - 36.0 * (nanoseconds.log10() - 1.0),
    )
}

/// A line for each solver, and a key in the same order, slowest first.
pub fn times() -> Result<Figure> {
    let results = Results::load()?;
    let mut svg = Svg::default();
    for (time, label) in [(1e3, "1 µs"), (1e6, "1 ms"), (1e9, "1 s")] {
        svg.line(&[place(10.0, time), place(1e7, time)], "rule");
        svg.text((40.0, place(10.0, time).1), "small end", label);
    }
    for (piles, label) in
        [(10.0, "10"), (1e3, "1,000"), (1e5, "100,000"), (1e7, "10 M")]
    {
        svg.line(&[place(piles, 10.0), place(piles, 4e9)], "rule");
        svg.text((place(piles, 10.0).0, 330.0), "small", label);
    }
    svg.text((187.0, 346.0), "small", "piles");

    // A very thick line in the page's colour clears the grid behind the key.
    svg.line(&[(216.0, 267.0), (330.0, 267.0)], "backing");

    let mut ends = Vec::new();
    for (index, solver) in Solver::MARGINS.into_iter().enumerate() {
        let mut cases = Case::all();
        cases.retain(|c| c.solver == solver && c.shape == Shape::Random);
        let mut points = Vec::new();
        for &case in &cases {
            points
                .push(place(case.piles as f64, results.of(case)?.nanoseconds));
        }
        let (name, class) =
            (solver.facts().name, format!("series series-{index}"));
        svg.line(&points, &class);
        let y = 222.0 + 15.0 * index as f64;
        svg.line(&[(222.0, y), (254.0, y)], &class);
        svg.text((260.0, y), "start index", name);
        let last = *cases.last().context("a solver has no benchmark")?;
        let time = time(&results, last)?;
        ends.push(format!("{name} reaches {time} at {} piles", last.piles));
    }
    let alternative =
        format!("A log-log plot of time against piles: {}.", ends.join("; "));
    let svg = svg.finish((345.0, 358.0), alternative);
    Ok(Figure::new(Layout::Panels, [Panel::new(svg, "", &[])]))
}
