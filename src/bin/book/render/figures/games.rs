//! Whole games, drawn one move to a line.

use super::svg::{PLAYERS, Svg, list};
use super::{PILES, Panel};
use stone_game::{greedy, parity::Strategy, table};

/// The game `moves` on `piles`. Its scores are claimed to be those of `play`.
fn game(title: &str, piles: &[i32], moves: &[usize], play: &str) -> Panel {
    let mut svg = Svg::default();
    let x = |index: usize| 20.0 + 38.0 * index as f64;
    let mut y = 10.0;
    svg.text((3.0, y), "start strong", title);
    if play == "parity" {
        y += 24.0;
        for index in 0..piles.len() {
            svg.text((x(index), y), "small", ["even", "odd"][index % 2]);
        }
    }
    y -= 8.0;
    let (mut scores, mut story) = ([0, 0], Vec::new());
    for (turn, &taken) in moves.iter().enumerate() {
        y += 39.0;
        let (name, owner) = PLAYERS[turn % 2];
        for &index in &moves[turn..] {
            let class = if index == taken { owner } else { "" };
            svg.pile((x(index), y), 33.0, class, piles[index]);
        }
        scores[turn % 2] += piles[taken];
        story.push(format!("{name} takes {}", piles[taken]));
        svg.text((x(piles.len()) - 10.0, y), "start", &story[turn]);
    }
    let alternative =
        format!("{title}, on the row {}: {}.", list(piles), story.join(", "));
    Panel {
        svg: svg.finish((x(piles.len()) + 88.0, y + 20.0), &alternative),
        words: format!("[Alice {}, Bob {}](={play})", scores[0], scores[1]),
        row: piles.to_vec(),
    }
}

/// A greedy game beside a perfect one.
pub fn greedy() -> Vec<Panel> {
    let piles = [1, 1, 3, 2];
    vec![
        game("Taking the larger end", &piles, &greedy::moves(&piles), "greedy"),
        game("Perfect play", &piles, &table::moves(&piles), "game"),
    ]
}

/// LeetCode's two examples, played perfectly.
pub fn examples() -> Vec<Panel> {
    [("First example", [5, 3, 4, 5]), ("Second example", PILES)]
        .map(|(title, piles)| {
            game(title, &piles, &table::moves(&piles), "game")
        })
        .into()
}

/// The parity strategy against both of Bob's replies.
pub fn parity() -> Vec<Panel> {
    let strategy =
        Strategy::new(&PILES).expect("the example meets 877's rules");
    let against = |title: &str, bob_goes_left: bool| {
        let mut left = 0..PILES.len();
        let play = |turn: usize| {
            let goes_left = match turn % 2 {
                0 => strategy.choose(left.start, left.end - 1) == left.start,
                _ => bob_goes_left,
            };
            if goes_left { left.next() } else { left.next_back() }
        };
        let moves: Vec<usize> = (0..PILES.len()).filter_map(play).collect();
        game(title, &PILES, &moves, "parity")
    };
    vec![
        against("Bob replies on the left", true),
        against("Bob replies on the right", false),
    ]
}
