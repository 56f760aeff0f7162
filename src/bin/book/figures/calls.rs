//! The recursion stepped through: minimax, and then the same with a cache.

use super::figure::{Figure, Layout, Panel};
use super::grid::order;
use super::recursion::{Event, Step, calls_made, is_stored, steps};
use super::svg::{Mark, Svg, mover};
use super::tree;
use super::words::number;
use super::working::{PILES, WHOLE, f, name, working};

/// Minimax's calls. Paper has the finished tree, and each return's working.
pub fn minimax() -> Figure {
    let frame = |past: &[Step], now: Option<Step>| Panel {
        drawings: vec![tree::draw(past, now)],
        words: narration(past, now, false),
        row: PILES.into(),
        passing: now.is_some_and(|(event, _)| event != Event::Returns),
    };
    scene(&steps(PILES.len(), false), frame).key(Mark::Faded, "not yet called")
}

/// The memoized solver's calls. Paper has the finished tree and the full cache.
pub fn memoized() -> Figure {
    let frame = |past: &[Step], now: Option<Step>| Panel {
        drawings: vec![tree::draw(past, now), cache(past, now)],
        words: narration(past, now, true),
        row: PILES.into(),
        passing: now.is_some_and(|(event, _)| event != Event::Hit),
    };
    scene(&steps(PILES.len(), true), frame).key(Mark::Faded, "not called")
}

/// A `frame` for each step, given the steps so far, and one for the end.
fn scene(steps: &[Step], frame: fn(&[Step], Option<Step>) -> Panel) -> Figure {
    let mut frames: Vec<Panel> = (0..steps.len())
        .map(|now| frame(&steps[..=now], Some(steps[now])))
        .collect();
    frames.push(frame(steps, None));
    Figure::new(Layout::Scene, frames)
        .key(Mark::Alice, "Alice takes")
        .key(Mark::Bob, "Bob takes")
        .key(Mark::Thick, "a best move")
        .key(Mark::Written, "now")
        .key(Mark::Waiting, "waiting")
        .key(Mark::Read, "read")
}

fn narration(past: &[Step], now: Option<Step>, cached: bool) -> String {
    let Some((event, call)) = now else {
        let margin = number(f(WHOLE));
        let moral = match cached {
            true => "The faded calls were never made.",
            false => "Thick lines from the top are perfect play.",
        };
        return format!("[Alice’s margin is {margin}](=game).\n{moral}");
    };
    let interval = call.interval();
    let outcome = match event {
        Event::Returns if cached => {
            return working(interval, name) + " Store it and return it.";
        }
        Event::Returns => return working(interval, name) + " Return it.",
        Event::BaseCase => working(interval, name) + " Return it.",
        Event::Begins if cached => {
            "It is not in the cache, so try both ends.".to_owned()
        }
        Event::Begins => "It must try both ends.".to_owned(),
        Event::Hit => format!(
            "A hit: the cache has ${} = {}$.",
            name(interval),
            number(f(interval))
        ),
    };
    let cause = match call.caller() {
        None => "Alice is to move, on the whole row.".to_owned(),
        Some((caller, take)) => format!(
            "{} tries the {} pile, {}.",
            mover(caller.depth()).0,
            take.end,
            number(PILES[take.pile])
        ),
    };
    let count = calls_made(past);
    format!("{cause}\nCall {count} is ${}$.\n{outcome}", name(interval))
}

/// The cache's cells. Those of single piles are never used, and are left out.
fn cache(past: &[Step], now: Option<Step>) -> Svg {
    let x = |r: usize| 16.0 + 33.0 * r as f64;
    let y = |l: usize| 52.0 + 33.0 * l as f64;
    let mut svg = Svg::default();
    svg.text((x(2), 10.0), "strong", "The cache");
    for l in 0..PILES.len() - 1 {
        svg.text((15.0, y(l)), "index", &format!("l={l}"));
        svg.text((x(l + 1), 28.0), "index", &format!("r={}", l + 1));
    }
    let mut held = Vec::new();
    for cell in order().into_iter().filter(|(l, r)| l < r) {
        let mark = match now.filter(|(_, call)| call.interval() == cell) {
            Some((Event::Returns, _)) => Mark::Written,
            Some(_) => Mark::Read,
            None => Mark::Plain,
        };
        let mut value = String::new();
        if is_stored(cell, past) {
            value = number(f(cell));
            held.push(format!("{} = {value}", name(cell)));
        }
        svg.cell((x(cell.1), y(cell.0)), 30.0, mark, &value);
    }
    svg.finish((134.0, 136.0), format!("The cache: {}.", held.join("; ")))
}
