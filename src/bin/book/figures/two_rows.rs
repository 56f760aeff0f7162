//! The states of the game in which a move takes the front pile of either row.

use super::figure::{Figure, Layout, Panel};
use super::grid::{CELL, row};
use super::svg::{Mark, Svg};
use super::words::{list, number, operand};
use itertools::iproduct;
use stone_game::relatives::two_rows::margin;

/// Two rows on which the smaller front pile is the better move.
const A: [i32; 2] = [5, 9];
const B: [i32; 3] = [4, 2, 1];

/// How many piles have gone from each row.
type State = (usize, usize);

fn t((i, j): State) -> i64 {
    margin(&A[i..], &B[j..])
}

/// How far across column `j` lies.
fn column(j: usize) -> f64 {
    84.0 + CELL * j as f64
}

/// The indices that frame the table, each with the pile that is then in front.
fn axes() -> Svg {
    let mut svg = Svg::default();
    for i in 0..=A.len() {
        svg.text((49.0, row(i)), "index", &format!("i={i}"));
    }
    for j in 0..=B.len() {
        svg.text((column(j), 46.0), "index", &format!("j={j}"));
    }
    for (i, &pile) in A.iter().enumerate() {
        svg.pile((16.0, row(i)), 28.0, Mark::Plain, pile);
    }
    for (j, &pile) in B.iter().enumerate() {
        svg.pile((column(j), 18.0), 28.0, Mark::Plain, pile);
    }
    svg
}

/// The table just after `(i, j)`, a state with both its moves, is written.
fn filled_up_to((i, j): State) -> Panel {
    let moves = [(A[i], (i + 1, j)), (B[j], (i, j + 1))];
    let (mut svg, mut written) = (axes(), Vec::new());
    for state in iproduct!(0..=A.len(), 0..=B.len()) {
        let mark = match state {
            _ if state == (i, j) => Mark::Written,
            _ if moves.iter().any(|&(_, next)| next == state) => Mark::Read,
            _ => Mark::Plain,
        };
        // Both loops run backwards, so the later states are written first.
        let value = (state >= (i, j)).then(|| t(state));
        written.extend(value);
        let text = value.map(number).unwrap_or_default();
        svg.cell((column(state.1), row(state.0)), CELL - 3.0, mark, &text);
    }

    let [first, second] = moves.map(|(pile, next)| {
        let (rest, worth) = (t(next), i64::from(pile) - t(next));
        let (rest, worth) = (operand(rest), number(worth));
        format!("Take the {pile}: ${pile} − {rest} = {worth}$.")
    });
    let words =
        format!("{first}\n{second}\nSo $t({i}, {j}) = {}$.", number(t((i, j))));
    let alternative = format!(
        "The table of states. From line {i}, column {j} on, it holds {}.",
        list(&written)
    );
    Panel::new(svg.finish((208.0, 163.0), alternative), words, &[])
}

/// The first state that has a choice of moves, and the start of the game.
pub fn states() -> Figure {
    let first_choice = (A.len() - 1, B.len() - 1);
    Figure::new(Layout::Panels, [first_choice, (0, 0)].map(filled_up_to))
        .key(Mark::Read, "read")
        .key(Mark::Written, "written")
}
