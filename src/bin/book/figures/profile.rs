//! A row drawn as a landscape, with its larger piles higher.

use super::figure::{Figure, Layout, Panel};
use super::svg::{Mark, Point, Svg};
use super::words::{list, number, operand};

/// From one pile to the next.
pub const STEP: f64 = 38.0;
/// How much higher each stone lifts a pile.
const RISE: f64 = 8.0;

/// Draws `row` from `left` on, with a pile of no stones at the height `ground`.
/// Gives each pile's centre.
pub fn draw(
    svg: &mut Svg,
    (left, ground): Point,
    row: &[i32],
    mark: impl Fn(usize) -> Mark,
) -> Vec<Point> {
    let place = |(index, &pile): (usize, &i32)| {
        (left + STEP * (index as f64 + 0.5), ground - RISE * f64::from(pile))
    };
    let points: Vec<Point> = row.iter().enumerate().map(place).collect();
    svg.line(&points, "");
    for (index, &pile) in row.iter().enumerate() {
        svg.pile(points[index], 28.0, mark(index), pile);
    }
    points
}

/// The mark for each pile of a row whose peak begins at `start`.
pub fn peak_at(start: usize) -> impl Fn(usize) -> Mark {
    move |index| match (start..start + 3).contains(&index) {
        true => Mark::Read,
        false => Mark::Plain,
    }
}

/// `row` with the peak that begins at `start` fused, and the sum that does it.
pub fn fuse(row: &[i32], start: usize) -> (Vec<i32>, String) {
    let [x, m, y] = [row[start], row[start + 1], row[start + 2]];
    assert!(m >= x.max(y), "{row:?} has no peak at {start}");
    let z = x - m + y;
    let sum = format!(
        "{} − {} + {} = {}",
        number(x),
        operand(m),
        operand(y),
        number(z)
    );
    ([&row[..start], &[z], &row[start + 3..]].concat(), sum)
}

/// A valley, and a row with a peak.
pub fn shapes() -> Figure {
    let panel = |row: &[i32], mark: &dyn Fn(usize) -> Mark, words: &str| {
        let mut svg = Svg::default();
        draw(&mut svg, (0.0, 89.0), row, mark);
        let size = (STEP * row.len() as f64, 92.0);
        let svg = svg.finish(size, format!("The row {}.", list(row)));
        Panel::new(svg, words, row)
    };
    let peaked = [9, 4, 8, 5, 7];
    let fused = format!("A peak, which fuses to ${}$", fuse(&peaked, 1).1);
    let panels = [
        panel(&[9, 6, 2, 3, 7], &|_| Mark::Plain, "A valley"),
        panel(&peaked, &peak_at(1), &fused),
    ];
    Figure::new(Layout::Panels, panels).key(Mark::Read, "a peak")
}
