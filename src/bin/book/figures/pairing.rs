//! The choices for the first pile, when equal piles are joined in pairs.

use super::figure::{Figure, Layout, Panel};
use super::svg::{Mark, Svg};
use super::words::list;
use itertools::Itertools;
use std::ops::Range;
use stone_game::intervals::pairing::pairs;

/// A row on which the first pile does best with no partner.
const PILES: [i32; 5] = [3, 7, 3, 3, 7];
const N: usize = PILES.len();
/// The height of the piles' tops, where the arcs stand.
const TOPS: f64 = 62.0;

/// Two piles that are joined.
type Pair = (usize, usize);

fn x(index: usize) -> f64 {
    16.0 + 33.0 * index as f64
}

fn most(piles: &Range<usize>) -> usize {
    pairs(&PILES[piles.clone()])
}

/// The piles that the first of `piles` could be joined to.
fn partners(piles: &Range<usize>) -> impl Iterator<Item = usize> + use<> {
    let l = piles.start;
    (l + 1..piles.end).filter(move |&k| PILES[k] == PILES[l])
}

/// A best set of pairs among `piles`, read back from the solver's counts.
fn best(piles: Range<usize>) -> Vec<Pair> {
    let (l, end) = (piles.start, piles.end);
    if piles.is_empty() {
        return Vec::new();
    }
    let is_best = |&k: &usize| {
        1 + most(&(l + 1..k)) + most(&(k + 1..end)) == most(&piles)
    };
    match partners(&piles).find(is_best) {
        Some(k) => [vec![(l, k)], best(l + 1..k), best(k + 1..end)].concat(),
        None => best(l + 1..end),
    }
}

/// Pile 0 with this `partner` or none, and the best that is then left to do.
fn choice(partner: Option<usize>) -> Panel {
    let (title, parts) = match partner {
        None => ("Leave pile 0 alone".to_owned(), vec![("rest", 1..N)]),
        Some(k) => (
            format!("Join it to pile {k}"),
            vec![("inside", 1..k), ("rest", k + 1..N)],
        ),
    };
    let mut svg = Svg::default();
    svg.text((x(N / 2), 9.0), "strong", &title);
    for (index, &pile) in PILES.iter().enumerate() {
        let is_settled = index == 0 || Some(index) == partner;
        let mark = if is_settled { Mark::Written } else { Mark::Plain };
        svg.pile((x(index), TOPS + 14.0), 28.0, mark, pile);
    }

    let (mut joined, mut terms) = (Vec::new(), Vec::new());
    if let Some(k) = partner {
        joined.push((0, k));
        terms.push("1".to_owned());
        // The pairs that were best without this arc, and would cross it.
        for (a, b) in best(1..N).into_iter().filter(|&(a, b)| a < k && k < b) {
            svg.arc((x(a), x(b)), TOPS, Mark::Dotted);
        }
    }
    for (name, piles) in parts {
        let (l, r) = (piles.start, piles.end - 1);
        svg.bracket((x(l) - 14.0, x(r) + 14.0), TOPS + 38.0, name);
        terms.push(format!("m({l}, {r})"));
        joined.extend(best(piles));
    }
    for &(a, b) in &joined {
        svg.arc((x(a), x(b)), TOPS, Mark::Thick);
    }

    let alternative = format!(
        "The row {}. {title}. Arcs join piles {}.",
        list(&PILES),
        joined.iter().map(|(a, b)| format!("{a} and {b}")).join(", and ")
    );
    let words = format!("${} = {}$", terms.join(" + "), joined.len());
    Panel::new(svg.finish((164.0, 118.0), alternative), words, &PILES)
}

/// A panel for each thing that can become of pile 0.
pub fn first_pile() -> Figure {
    let mut panels = vec![choice(None)];
    panels.extend(partners(&(0..N)).map(Some).map(choice));
    Figure::new(Layout::Panels, panels)
        .key(Mark::Written, "settled by this choice")
        .key(Mark::Thick, "a pair")
        .key(Mark::Dotted, "a pair that would cross")
}
