//! The linear method: the stack fusing, then the valley being taken.

use super::Panel;
use super::svg::{PLAYERS, Point, Svg, list, number, operand};
use stone_game::greedy;

/// A row on which one fusion sets off another.
const PILES: [i32; 7] = [6, 2, 5, 7, 8, 3, 4];
const STEP: f64 = 44.0;

/// A row with its larger piles drawn higher, and where each pile is.
fn profile(
    row: &[i32],
    class: impl Fn(usize) -> &'static str,
) -> (Svg, Vec<Point>) {
    let place = |(index, &pile): (usize, &i32)| {
        (22.0 + STEP * index as f64, 96.0 - 8.5 * f64::from(pile))
    };
    let points: Vec<Point> = row.iter().enumerate().map(place).collect();
    let mut svg = Svg::default();
    svg.line(&points, "");
    for (index, &pile) in row.iter().enumerate() {
        svg.pile(points[index], 31.0, class(index), pile);
    }
    (svg, points)
}

/// A valley, and a row with a peak.
pub fn shapes() -> Vec<Panel> {
    let panel = |row: &[i32], peak: &[usize], words: &str| {
        let (svg, _) =
            profile(row, |i| if peak.contains(&i) { "read" } else { "" });
        let size = (STEP * row.len() as f64, 100.0);
        let svg = svg.finish(size, &format!("The row {}.", list(row)));
        Panel { svg, words: words.to_owned(), row: row.to_vec() }
    };
    vec![
        panel(&[9, 6, 2, 3, 7], &[], "A valley"),
        panel(
            &[9, 4, 8, 5, 7],
            &[1, 2, 3],
            "A peak, which fuses to $4 − 8 + 5 = 1$",
        ),
    ]
}

/// The `stack`, then the piles that are `ahead` of it, each in its `class`.
/// The first of those is `y`, waiting to be pushed.
fn frame(
    stack: &[i32],
    ahead: &[i32],
    class: impl Fn(usize) -> &'static str,
    words: String,
) -> Panel {
    let row = [stack, ahead].concat();
    let (mut svg, points) = profile(&row, class);
    let end = points[stack.len() - 1].0 + 17.0;
    svg.line(&[(5.0, 126.0), (5.0, 132.0), (end, 132.0), (end, 126.0)], "");
    svg.text(((5.0 + end) / 2.0, 142.0), "small", "stack");
    let mut alternative = format!("The stack holds {}.", list(stack));
    if let Some(&y) = ahead.first() {
        svg.text((points[stack.len()].0, 142.0), "index", "y");
        alternative += &format!(" The pile {} is waiting.", number(y));
    }
    let svg = svg.finish((STEP * PILES.len() as f64, 152.0), &alternative);
    Panel { svg, words, row: PILES.into() }
}

/// A frame for each test for a peak, and for each move.
pub fn fusing() -> Vec<Panel> {
    let (mut frames, mut stack) = (Vec::new(), PILES[..2].to_vec());
    for index in 2..PILES.len() {
        let mut ahead = PILES[index..].to_vec();
        loop {
            let (n, y) = (stack.len(), ahead[0]);
            let top = stack.last_chunk().copied();
            let peak = top.filter(|&[x, m]| m >= x && m >= y);
            let words = match peak {
                None => format!(
                    "With y = {}, there is no peak.<br>Push it.",
                    number(y)
                ),
                Some([x, m]) => format!(
                    "With y = {}, there is a peak.<br>Fuse it: y becomes ${} − {} + {} = {}$.",
                    number(y),
                    number(x),
                    operand(m.into()),
                    operand(y.into()),
                    number(x - m + y)
                ),
            };
            let class = |i: usize| match i {
                _ if i > n => "faded",
                _ if peak.is_some() && i + 2 >= n => "read",
                _ if i == n => "written",
                _ => "",
            };
            frames.push(frame(&stack, &ahead, class, words));
            let Some([x, m]) = peak else { break };
            stack.truncate(n - 2);
            ahead[0] += x - m;
        }
        stack.push(ahead[0]);
    }
    frames.extend(taking(&stack));
    frames
}

/// A frame for each move on the `valley`.
fn taking(valley: &[i32]) -> Vec<Panel> {
    let (mut frames, moves) = (Vec::new(), greedy::moves(valley));
    let mut margin = 0;
    for (turn, &index) in moves.iter().enumerate() {
        margin += [1, -1][turn % 2] * valley[index];
        let class = |i: usize| {
            let taken = moves[..=turn].iter().position(|&index| index == i);
            taken.map_or("", |turn| PLAYERS[turn % 2].1)
        };
        let (name, pile) = (PLAYERS[turn % 2].0, number(valley[index]));
        let words = match turn + 1 < moves.len() {
            true => format!("{name} takes the larger end, {pile}."),
            false => format!(
                "{name} takes the last pile, {pile}.<br>[Alice’s margin is {}](=game).",
                number(margin)
            ),
        };
        frames.push(frame(valley, &[], class, words));
    }
    frames
}

#[test]
fn no_frame_has_a_peak_in_its_stack_and_one_fusion_causes_another() {
    let frames = fusing();
    for Panel { svg, .. } in &frames {
        let (_, stack) = svg.split_once("The stack holds").unwrap();
        let stack =
            crate::source::prose::numbers(stack.split_once('.').unwrap().0);
        assert!(stack.windows(3).all(|w| w[1] < w[0].max(w[2])), "{stack:?}");
    }
    assert!(
        frames
            .windows(2)
            .any(|two| two.iter().all(|f| f.words.contains("Fuse")))
    );
}
