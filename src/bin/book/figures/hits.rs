//! The cache's hits on a row that is long enough to have several.

use super::figure::{Figure, Layout, Panel};
use super::recursion::{Call, Event, steps};
use super::svg::{Mark, Point, Svg};
use super::tree::WIDTH;
use super::working::name;

/// How many piles. Their sizes make no difference to the calls.
const COUNT: usize = 5;
const CARD: Point = (40.0, 24.0);
/// From the top of one level's cards to the top of the next's.
const LEVEL: f64 = 54.0;

/// The point that is `down` below the middle of the top edge of a call's card.
fn point(call: Call, down: f64) -> Point {
    (WIDTH * call.across(), 2.0 + LEVEL * call.depth() as f64 + down)
}

/// The finished tree, without its single piles.
pub fn on_five_piles() -> Figure {
    let steps = steps(COUNT, true);
    let (mut svg, mut hits) = (Svg::default(), Vec::new());
    for call in Call::all(COUNT).filter(|call| call.depth() < COUNT - 1) {
        let (l, r) = call.interval();
        let (mark, line) = match call.latest(&steps) {
            None => (Mark::Faded, Mark::Faded),
            Some(Event::Hit) => (Mark::Read, Mark::Plain),
            Some(_) => (Mark::Plain, Mark::Plain),
        };
        let middle = point(call, CARD.1 / 2.0);
        svg.card(middle, CARD, mark);
        let ink = if mark == Mark::Faded { "faded" } else { "" };
        svg.text(middle, &format!("small maths {ink}"), &format!("f({l},{r})"));
        if let Some((caller, _)) = call.caller() {
            svg.link(point(caller, CARD.1), point(call, 0.0), line);
        }
        if mark == Mark::Read {
            hits.push(name((l, r)));
        }
    }
    let size = (WIDTH, LEVEL * (COUNT - 2) as f64 + CARD.1 + 4.0);
    let alternative = format!(
        "A tree of calls on {COUNT} piles. The hits are {}.",
        hits.join("; ")
    );
    let panel = Panel::new(svg.finish(size, alternative), "", &[]);
    Figure::new(Layout::Panels, [panel])
        .key(Mark::Read, "a hit")
        .key(Mark::Faded, "not called")
}
