//! The linear method: the stack fusing, then the valley being taken.

use super::Panel;
use super::svg::{PLAYERS, Point, Svg, list, number, operand};
use stone_game::{greedy, linear};

const PILES: [i32; 6] = [4, 7, 2, 9, 5, 2];

/// The stack, each pile in its `class`, followed by the piles still `unread`.
fn frame(
    stack: &[i32],
    class: impl Fn(usize) -> &'static str,
    unread: &[i32],
    words: String,
) -> Panel {
    let row = [stack, unread].concat();
    assert_eq!(
        linear::margin(&row),
        linear::margin(&PILES),
        "fusing keeps the margin"
    );
    let place = |(index, &pile): (usize, &i32)| {
        (26.0 + 48.0 * index as f64, 86.0 - 7.5 * f64::from(pile))
    };
    let points: Vec<Point> = row.iter().enumerate().map(place).collect();
    let mut svg = Svg::default();
    svg.line(&points, "");
    for (index, &pile) in row.iter().enumerate() {
        let class = if index < stack.len() { class(index) } else { "faded" };
        svg.pile(points[index], 33.0, class, pile);
    }
    let end = points[stack.len() - 1].0 + 18.0;
    svg.line(&[(8.0, 146.0), (8.0, 152.0), (end, 152.0), (end, 146.0)], "");
    svg.text(((8.0 + end) / 2.0, 162.0), "small", "stack");
    let alternative = format!(
        "The stack holds {}. Piles unread: {}.",
        list(stack),
        unread.len()
    );
    Panel { svg: svg.finish((292.0, 172.0), &alternative), words, row }
}

/// A frame for each pile read, each fusion and each move.
pub fn fusing() -> Vec<Panel> {
    let (mut frames, mut stack) = (Vec::new(), Vec::new());
    for (index, &pile) in PILES.iter().enumerate() {
        let unread = &PILES[index + 1..];
        stack.push(pile);
        let mut words = format!("Read {pile}.");
        let mut top = "";
        loop {
            let n = stack.len();
            let peak = stack
                .last_chunk()
                .copied()
                .filter(|&[x, m, y]| m >= x && m >= y);
            words += &peak.map_or(" No peak.".to_owned(), |peak| {
                format!(" Now {} is a peak.", list(&peak))
            });
            let class = |i: usize| match n - i {
                ..=3 if peak.is_some() => "read",
                1 => top,
                _ => "",
            };
            frames.push(frame(&stack, class, unread, words));
            let Some([x, m, y]) = peak else { break };
            stack.splice(n - 3.., [x - m + y]);
            let sum = format!(
                "{} − {} + {}",
                number(x),
                operand(m.into()),
                operand(y.into())
            );
            (words, top) = (
                format!("Fuse it: ${sum} = {}$.", number(x - m + y)),
                "written",
            );
        }
    }

    let moves = greedy::moves(&stack);
    let mut margin = 0;
    for (turn, &index) in moves.iter().enumerate() {
        margin += [1, -1][turn % 2] * stack[index];
        let class = |i: usize| {
            let taken = moves[..=turn].iter().position(|&index| index == i);
            taken.map_or("", |turn| PLAYERS[turn % 2].1)
        };
        let (what, result) = match turn + 1 < moves.len() {
            true => ("larger end", String::new()),
            false => (
                "last pile",
                format!(" [Alice’s margin is {}](=game).", number(margin)),
            ),
        };
        let (name, pile) = (PLAYERS[turn % 2].0, number(stack[index]));
        let words = format!("{name} takes the {what}, {pile}.{result}");
        frames.push(frame(&stack, class, &[], words));
    }
    frames
}
