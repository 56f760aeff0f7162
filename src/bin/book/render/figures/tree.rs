//! The tree of minimax's calls, with its root on the left.

use super::svg::{PLAYERS, Svg, list, number};
use super::{PILES, Panel, f};
use stone_game::table;

/// The centre of each level's column.
const COLUMNS: [f64; 4] = [46.0, 150.0, 238.0, 310.0];
const PILE: f64 = 21.0;

/// One call: its interval, its height on the page, and its caller's index.
struct Call {
    l: usize,
    r: usize,
    y: f64,
    caller: Option<usize>,
}

impl Call {
    fn depth(&self) -> usize {
        PILES.len() - 1 - (self.r - self.l)
    }

    /// The centre of its `offset`th pile, counting from 0.
    fn x(&self, offset: f64) -> f64 {
        COLUMNS[self.depth()]
            + (offset - (self.r - self.l) as f64 / 2.0) * (PILE + 1.5)
    }
}

/// Every call, in the order made.
fn calls() -> Vec<Call> {
    let mut calls = Vec::new();
    let mut pending =
        vec![Call { l: 0, r: PILES.len() - 1, y: 200.0, caller: None }];
    while let Some(call) = pending.pop() {
        let (Call { l, r, y, .. }, caller) = (&call, Some(calls.len()));
        if l < r {
            let spread = 92.0 / f64::from(1 << call.depth());
            pending.push(Call { l: *l, r: r - 1, y: y + spread, caller });
            pending.push(Call { l: l + 1, r: *r, y: y - spread, caller });
        }
        calls.push(call);
    }
    calls
}

/// Draws the calls. `look` gives each one's pile class, edge class and label.
fn tree(
    alternative: &str,
    look: impl Fn(&[Call], usize) -> (&'static str, &'static str, String),
) -> Vec<Panel> {
    let (mut svg, calls) = (Svg::default(), calls());
    for (depth, &x) in COLUMNS.iter().enumerate() {
        svg.text((x, 10.0), "strong", PLAYERS[depth % 2].0);
    }
    for (index, call) in calls.iter().enumerate() {
        let (class, edge, label) = look(&calls, index);
        if let Some(caller) = call.caller.map(|index| &calls[index]) {
            let from = caller.x((caller.r - caller.l) as f64 + 0.55);
            let to = call.x(-0.55);
            let fork = from + 10.0; // Clear of the labels on either side.
            let bends = [
                (from, caller.y),
                (fork, caller.y),
                (fork, call.y),
                (to, call.y),
            ];
            svg.line(&bends, edge);
        }
        for (offset, &pile) in PILES[call.l..=call.r].iter().enumerate() {
            svg.pile((call.x(offset as f64), call.y), PILE, class, pile);
        }
        svg.text((COLUMNS[call.depth()], call.y + 20.0), "small", &label);
    }
    vec![Panel {
        svg: svg.finish((345.0, 392.0), alternative),
        words: String::new(),
        row: PILES.into(),
    }]
}

/// The tree with every value, and a perfect game marked.
pub fn values() -> Vec<Panel> {
    let moves = table::moves(&PILES);
    let on_best_line = |calls: &[Call], index: usize| {
        std::iter::successors(Some(index), |&index| calls[index].caller).all(
            |index| {
                let call = &calls[index];
                moves[call.depth()..]
                    .iter()
                    .all(|pile| (call.l..=call.r).contains(pile))
            },
        )
    };
    let last = PILES.len() - 1;
    let alternative = format!(
        "The game tree of {}. Taking the left pile leaves Bob a position worth {}, and \
         taking the right pile leaves him one worth {}. The whole row is worth {}.",
        list(&PILES),
        number(f(1, last)),
        number(f(0, last - 1)),
        number(f(0, last)),
    );
    tree(&alternative, |calls, index| {
        let Call { l, r, .. } = calls[index];
        let edge = if on_best_line(calls, index) { "best" } else { "" };
        ("", edge, format!("f({l},{r}) = {}", number(f(l, r))))
    })
}

/// The tree with its repeated intervals marked.
pub fn repeats() -> Vec<Panel> {
    let is_repeat = |calls: &[Call], index: usize| {
        calls[..index]
            .iter()
            .any(|c| (c.l, c.r) == (calls[index].l, calls[index].r))
    };
    let all = calls();
    let repeated: Vec<String> = (0..all.len())
        .filter(|&index| is_repeat(&all, index))
        .map(|index| format!("f({}, {})", all[index].l, all[index].r))
        .collect();
    let alternative = format!(
        "Of the {} calls on {}, these repeat an earlier one: {}.",
        all.len(),
        list(&PILES),
        repeated.join(", "),
    );
    tree(&alternative, |calls, index| {
        let Call { l, r, .. } = calls[index];
        match is_repeat(calls, index) {
            true => ("read", "", format!("f({l},{r}) again")),
            false => ("", "", format!("f({l},{r})")),
        }
    })
}
