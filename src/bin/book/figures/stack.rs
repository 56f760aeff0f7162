//! The linear method: the stack fusing, then the valley being taken.

use super::figure::{Figure, Layout, Panel};
use super::profile::{self, STEP, fuse};
use super::svg::{Mark, Point, Svg, mover};
use super::words::{list, number, operand};
use stone_game::greedy;

/// A row on which one fusion sets off another.
const PILES: [i32; 7] = [6, 2, 5, 7, 8, 3, 4];
const SIZE: Point = (STEP * PILES.len() as f64, 166.0);
/// The height of a pile of no stones, and of the bracket under the stack.
const GROUND: f64 = 108.0;
const BRACKET: f64 = 146.0;

/// A frame for each test for a peak, and for each move.
pub fn fusing() -> Figure {
    let (mut frames, mut row, mut pushed) = (Vec::new(), PILES.to_vec(), 0);
    while pushed < row.len() {
        let is_peak = matches!(row[..=pushed], [.., x, m, y] if m >= x.max(y));
        let (svg, y) = (testing(&row, pushed, is_peak), number(row[pushed]));
        let words = if is_peak {
            pushed -= 2;
            let (fused, sum) = fuse(&row, pushed);
            row = fused;
            format!(
                "$x$, $m$ and $y$ are a peak.\nFuse it: $y$ becomes ${sum}$."
            )
        } else {
            let reason = match pushed {
                0 => "The stack starts empty.",
                1 => "Two piles are too few for a peak.",
                _ => "$x$, $m$ and $y$ are no peak.",
            };
            pushed += 1;
            format!("{reason}\nPush the {y}.")
        };
        frames.push(Panel::new(svg, words, &PILES));
    }
    frames.extend((0..=row.len()).map(|turns| playing(&row, turns)));
    Figure::new(Layout::Frames, frames)
        .key(Mark::Written, "about to be pushed")
        .key(Mark::Read, "a peak")
        .key(Mark::Faded, "not yet read")
        .key(Mark::Alice, "Alice takes")
        .key(Mark::Bob, "Bob takes")
}

/// The first `pushed` piles of `row` on the stack, and the next one waiting.
fn testing(row: &[i32], pushed: usize, is_peak: bool) -> Svg {
    let mark = |index: usize| match index {
        _ if index > pushed => Mark::Faded,
        _ if is_peak && index + 2 >= pushed => Mark::Read,
        _ if index == pushed => Mark::Written,
        _ => Mark::Plain,
    };
    let (mut svg, points) = phase("Phase 1: fuse the peaks", row, pushed, mark);
    let letters: &[&str] = if pushed < 2 { &["y"] } else { &["y", "m", "x"] };
    for (&(x, y), letter) in points[..=pushed].iter().rev().zip(letters) {
        svg.text((x, y + 24.0), "maths", letter);
    }
    let stack =
        if pushed == 0 { "nothing".into() } else { list(&row[..pushed]) };
    let waiting = number(row[pushed]);
    svg.finish(SIZE, format!("The stack holds {stack}. Next is {waiting}."))
}

/// The `valley` after some `turns` of taking the larger end.
fn playing(valley: &[i32], turns: usize) -> Panel {
    let moves = &greedy::moves(valley)[..turns];
    let mark = |index: usize| {
        let turn = moves.iter().position(|&taken| taken == index);
        turn.map_or(Mark::Plain, |turn| mover(turn).1)
    };
    let (svg, _) =
        phase("Phase 2: play the valley", valley, valley.len(), mark);
    let svg = svg.finish(SIZE, format!("The stack holds {}.", list(valley)));

    let taken: Vec<i32> = moves.iter().map(|&index| valley[index]).collect();
    let words = match taken.last().map(|&pile| number(pile)) {
        None => "Every pile has been read.\nThe stack is a valley.".to_owned(),
        Some(pile) if turns < valley.len() => {
            format!("{} takes the larger end, {pile}.", mover(turns - 1).0)
        }
        Some(pile) => format!(
            "{} takes the last pile, {pile}.\n{}",
            mover(turns - 1).0,
            result(&taken)
        ),
    };
    Panel::new(svg, words, &PILES)
}

/// The margin of a game in which these piles are `taken` in turn.
fn result(taken: &[i32]) -> String {
    let (mut sum, mut margin) = (number(taken[0]), taken[0]);
    for (turn, &pile) in taken.iter().enumerate().skip(1) {
        sum += &format!(" {} {}", ["+", "−"][turn % 2], operand(pile));
        margin += [1, -1][turn % 2] * pile;
    }
    let margin = number(margin);
    format!("${sum} = {margin}$, so [Alice’s margin is {margin}](=game).")
}

/// `row` under a title, with a bracket for the `pushed` piles on the stack.
fn phase(
    title: &str,
    row: &[i32],
    pushed: usize,
    mark: impl Fn(usize) -> Mark,
) -> (Svg, Vec<Point>) {
    let mut svg = Svg::default();
    svg.text((SIZE.0 / 2.0, 10.0), "strong", title);
    let points = profile::draw(&mut svg, (0.0, GROUND), row, mark);
    match pushed {
        0 => svg.text((4.0, BRACKET + 10.0), "small start", "empty stack"),
        _ => svg.bracket((4.0, STEP * pushed as f64 - 4.0), BRACKET, "stack"),
    }
    (svg, points)
}

#[test]
fn the_stack_starts_empty_and_one_fusion_causes_another() {
    let stacks: Vec<String> = (fusing().panels.iter())
        .map(|frame| frame.drawings[0].alternative.clone())
        .map(|words| words.replace("The stack holds ", ""))
        .collect();
    assert_eq!(stacks[0], "nothing. Next is 6.");
    assert_eq!(
        stacks[5..10],
        [
            "6, 2, 5, 7, 8. Next is 3.",
            "6, 2, 5. Next is 2.",
            "6. Next is −1.",
            "6, −1. Next is 4.",
            "6, −1, 4.",
        ]
    );
}
