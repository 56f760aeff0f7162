//! Draws the tree of calls, part of the way through the recursion.

use super::recursion::{Call, Event, Step, calls_made};
use super::svg::{Mark, Point, Svg, mover};
use super::words::{list, number};
use super::working::{PILES, WHOLE, f};

pub const WIDTH: f64 = 344.0;
/// From the top of one level's cards to the top of the next's.
const LEVEL: f64 = 91.0;
/// A card's height. A single pile's is narrow, and needs another line.
const CARD: f64 = 49.0;
const LINE: f64 = 14.0;
/// A pile's side, with its gap.
const PILE: f64 = 24.0;

/// The middle of the top edge of a call's card.
fn top(call: Call) -> Point {
    (WIDTH * call.across(), 2.0 + LEVEL * call.depth() as f64)
}

/// How far across the pile at `index` stands, on a call's card.
fn pile_x(call: Call, index: usize) -> f64 {
    let (l, r) = call.interval();
    top(call).0 + PILE * (index as f64 - (l + r) as f64 / 2.0)
}

/// The tree after the steps `past`, with `now` picked out.
pub fn draw(past: &[Step], now: Option<Step>) -> Svg {
    let mut svg = Svg::default();
    for call in Call::all(PILES.len()) {
        let returning = |(caller, _)| now == Some((Event::Returns, caller));
        let mark = match call.latest(past) {
            None => Mark::Faded,
            _ if now.is_some_and(|now| now.1 == call) => Mark::Written,
            _ if call.caller().is_some_and(returning) => Mark::Read,
            Some(Event::Begins) => Mark::Waiting,
            Some(_) => Mark::Plain,
        };
        card(&mut svg, call, call.latest(past), mark);
        branch(&mut svg, call, past, mark);
    }
    let alternative = format!(
        "A tree of {} calls on the row {}. Each call on two or more piles has \
         a branch for each end. The first returns {}.",
        calls_made(past),
        list(&PILES),
        number(f(WHOLE)),
    );
    let bottom = LEVEL * (PILES.len() - 1) as f64 + CARD + LINE + 4.0;
    svg.finish((WIDTH, bottom), alternative)
}

/// A call's piles, its name once it is made, and its value once it returns.
fn card(svg: &mut Svg, call: Call, latest: Option<Event>, mark: Mark) {
    let ((l, r), (x, y)) = (call.interval(), top(call));
    let size = match r - l + 1 {
        1 => (39.0, CARD + LINE),
        piles => (PILE * piles as f64 + 26.0, CARD),
    };
    svg.card((x, y + size.1 / 2.0), size, mark);
    let piles = if latest.is_none() { Mark::Faded } else { Mark::Plain };
    for (index, &pile) in (l..).zip(&PILES[l..=r]) {
        svg.pile((pile_x(call, index), y + 15.0), PILE - 3.0, piles, pile);
    }

    let Some(latest) = latest else { return };
    let (name, value) = (format!("f({l},{r})"), number(f((l, r))));
    let mut write = |line: f64, text: &str| {
        svg.text((x, y + 36.5 + LINE * line), "small maths", text);
    };
    match latest {
        Event::Begins => write(0.0, &name),
        Event::BaseCase => {
            write(0.0, &name);
            write(1.0, &format!("= {value}"));
        }
        Event::Hit | Event::Returns => write(0.0, &format!("{name} = {value}")),
    }
    if latest == Event::Hit {
        svg.text((x, y + CARD + 10.0), "strong", "hit");
    }
}

/// The line down to `call`, which has this `mark`, and the pile taken on it.
fn branch(svg: &mut Svg, call: Call, past: &[Step], mark: Mark) {
    let Some((caller, take)) = call.caller() else { return };
    // It leaves from under that pile, a little further out.
    let (middle, y) = top(caller);
    let outwards = 6.0_f64.copysign(top(call).0 - middle);
    let (from, to) =
        ((pile_x(caller, take.pile) + outwards, y + CARD), top(call));
    if mark == Mark::Faded {
        return svg.link(from, to, mark);
    }

    let is_best = caller.latest(past) == Some(Event::Returns)
        && take.worth() == f(caller.interval());
    svg.link(from, to, if is_best { Mark::Thick } else { Mark::Plain });
    let halfway = (f64::midpoint(from.0, to.0), f64::midpoint(from.1, to.1));
    svg.tag(halfway, mover(caller.depth()).1, PILES[take.pile]);

    // Arrows point down the calls in progress, and up from the values read.
    let has_returned = call.latest(past) == Some(Event::Returns);
    match mark {
        Mark::Read => svg.arrowhead(to, from),
        Mark::Written | Mark::Waiting if !has_returned => {
            svg.arrowhead(from, to)
        }
        _ => {}
    }
}
