//! A picture for each of Lemmas 2 to 4 of Linear time.

use super::figure::{Figure, Layout, Panel};
use super::profile::{self, STEP, fuse, peak_at};
use super::svg::{Mark, Point, Svg};
use super::words::{list, number};
use stone_game::linear::margin;

/// Writes each of the `letters` under its pile.
fn name_piles(svg: &mut Svg, piles: &[Point], letters: &[&str]) {
    for (&(x, y), letter) in piles.iter().zip(letters) {
        svg.text((x, y + 24.0), "maths", letter);
    }
}

/// A line across the `piles`, level with the top of the highest.
fn ceiling(svg: &mut Svg, piles: &[Point]) {
    let y = piles.iter().map(|pile| pile.1).fold(f64::MAX, f64::min) - 18.0;
    let (left, right) = (piles[0].0, piles[piles.len() - 1].0);
    svg.link((left - 18.0, y), (right + 18.0, y), Mark::Dotted);
}

fn arrow(svg: &mut Svg, from: Point, to: Point) {
    svg.line(&[from, to], "");
    svg.arrowhead(from, to);
}

/// Lemma 2: the two moves on a row whose largest pile is at an end.
pub fn largest_at_an_end() -> Figure {
    let row = [4, 1, 5, 6];
    let panel = |letter: &str, taken: usize, rest: &[i32]| {
        let mark = |i| if i == taken { Mark::Alice } else { Mark::Plain };
        let mut svg = Svg::default();
        let piles = profile::draw(&mut svg, (0.0, 74.0), &row, mark);
        ceiling(&mut svg, &piles);
        for (index, letter) in [(0, "c"), (3, "b")] {
            svg.text((piles[index].0, 98.0), "maths", letter);
        }
        svg.bracket((piles[1].0 - 16.0, piles[2].0 + 16.0), 89.0, "u");
        let pile = row[taken];
        let words = format!(
            "Taking ${letter}$ is worth\n${pile} − V({}) = {}$.",
            list(rest),
            number(i64::from(pile) - margin(rest))
        );
        let alternative =
            format!("The row {}, with the {pile} taken.", list(&row));
        Panel::new(svg.finish((154.0, 108.0), alternative), words, &row)
    };
    Figure::new(
        Layout::Panels,
        [panel("c", 0, &row[1..]), panel("b", 3, &row[..3])],
    )
    .key(Mark::Dotted, "no pile is higher")
    .key(Mark::Alice, "Alice takes")
}

/// Lemma 3: a largest pile fuses with its neighbours.
pub fn largest_inside() -> Figure {
    let row = [3, 7, 2, 3];
    let (fused, sum) = fuse(&row, 0);
    let (mut svg, ground) = (Svg::default(), 77.0);
    let before = profile::draw(&mut svg, (0.0, ground), &row, peak_at(0));
    ceiling(&mut svg, &before);
    name_piles(&mut svg, &before, &["x", "m", "y", "w"]);
    arrow(&mut svg, (166.0, 56.0), (202.0, 56.0));
    let mark = |index| if index == 0 { Mark::Written } else { Mark::Plain };
    let after = profile::draw(&mut svg, (214.0, ground), &fused, mark);
    name_piles(&mut svg, &after, &["z", "w"]);

    let (from, to) = (list(&row), list(&fused));
    let size = (214.0 + 2.0 * STEP, 129.0);
    let svg = svg.finish(size, format!("The row {from} becomes {to}."));
    let words = format!("$z = x − m + y = {sum}$");
    Figure::new(Layout::Panels, [Panel::new(svg, words, &row)])
        .key(Mark::Dotted, "no pile is higher")
        .key(Mark::Read, "a peak")
        .key(Mark::Written, "the fused pile")
}

/// Lemma 4's last case: two peaks share a pile, and either may be fused first.
pub fn largest_beside_a_peak() -> Figure {
    let row = [7, 9, 4, 8, 5];
    let (peak_first, largest_first) = (fuse(&row, 2).0, fuse(&row, 0).0);
    let end = fuse(&largest_first, 0).0;

    let mut svg = Svg::default();
    let mut place = |(x, y): Point, piles: &[i32], letters: &[&str], fused| {
        for (index, (&pile, letter)) in piles.iter().zip(letters).enumerate() {
            let is_fused = fused == Some(index);
            let mark = if is_fused { Mark::Written } else { Mark::Plain };
            let x = x + 33.0 * (index as f64 - (piles.len() - 1) as f64 / 2.0);
            svg.pile((x, y), 29.0, mark, pile);
            svg.text((x, y - 24.0), "maths", letter);
        }
    };
    let (left, right, top, bottom) = (84.0, 290.0, 36.0, 130.0);
    place((left, top), &row, &["a", "M", "x", "m", "y"], None);
    place((right, top), &peak_first, &["a", "M", "z"], Some(2));
    place((left, bottom), &largest_first, &["", "m", "y"], Some(0));
    place((right, bottom), &end, &[""], Some(0));
    for (y, from, to) in [(top, 172.0, 234.0), (bottom, 140.0, 266.0)] {
        arrow(&mut svg, (from, y), (to, y));
        svg.text((203.0, y - 11.0), "small maths", "fuse at m");
    }
    for (x, to) in [(left, bottom - 36.0), (right, bottom - 24.0)] {
        arrow(&mut svg, (x, top + 22.0), (x, to));
        svg.text((x - 8.0, top + 38.0), "small maths end", "fuse at M");
    }

    let [whole, across, down, end] =
        [&row[..], &peak_first, &largest_first, &end].map(list);
    let alternative = format!(
        "The row {whole} fuses to {across}, or to {down}. Each of those fuses \
         to {end}."
    );
    let words =
        format!("$V({whole}) = V({down}) = {end}$, and $V({across}) = {end}$.");
    let panel =
        Panel::new(svg.finish((342.0, 148.0), alternative), words, &row);
    Figure::new(Layout::Panels, [panel]).key(Mark::Written, "a fused pile")
}
