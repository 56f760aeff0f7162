//! Whole games, drawn one move to a line.

use super::figure::{Figure, Layout, Panel};
use super::svg::{Mark, Svg, mover};
use super::words::{list, number};
use super::working::PILES;
use stone_game::problems::references;
use stone_game::{greedy, linear, parity::Strategy, table};

/// A line of small labels above the piles: its name, and a label for each.
type Heading = (&'static str, Vec<String>);

/// The game `moves` on `piles`. Its scores are claimed to be those of `play`.
fn game(
    title: &str,
    headings: &[Heading],
    piles: &[i32],
    moves: &[usize],
    play: &str,
) -> Panel {
    let mut svg = Svg::default();
    let x = |index: usize| 18.0 + 37.0 * index as f64;
    let beside = x(piles.len()) - 10.0;
    let mut y = 10.0;
    svg.text((3.0, y), "start strong", title);
    let mut alternative = format!("{title}, on the row {}.", list(piles));
    for (name, labels) in headings {
        y += 21.0;
        for (index, label) in labels.iter().enumerate() {
            svg.text((x(index), y), "rating", label);
        }
        svg.text((beside, y), "start small maths", name);
        alternative += &format!(" {name}: {}.", labels.join(", "));
    }
    y -= 8.0;
    let mut scores = [0, 0];
    for (turn, &taken) in moves.iter().enumerate() {
        y += 39.0;
        let (name, owner) = mover(turn);
        for &index in &moves[turn..] {
            let mark = if index == taken { owner } else { Mark::Plain };
            svg.pile((x(index), y), 30.0, mark, piles[index]);
        }
        scores[turn % 2] += piles[taken];
        let story = format!("{name} takes {}", piles[taken]);
        svg.text((beside, y), "start small", &story);
        alternative += &format!(" {story}.");
    }
    let words = format!("[Alice {}, Bob {}](={play})", scores[0], scores[1]);
    Panel::new(svg.finish((beside + 96.0, y + 18.0), alternative), words, piles)
}

/// These need no key, since each line says who takes its pile.
fn side_by_side(games: [Panel; 2]) -> Figure {
    Figure::new(Layout::Panels, games)
}

/// A greedy game beside a perfect one.
pub fn greedy() -> Figure {
    let piles = [1, 1, 3, 2];
    side_by_side([
        game(
            "Taking the larger end",
            &[],
            &piles,
            &greedy::moves(&piles),
            "greedy",
        ),
        game("Perfect play", &[], &piles, &table::moves(&piles), "game"),
    ])
}

/// LeetCode's two examples, played perfectly.
pub fn examples() -> Figure {
    let rows = [("First example", [5, 3, 4, 5]), ("Second example", PILES)];
    side_by_side(rows.map(|(title, piles)| {
        game(title, &[], &piles, &table::moves(&piles), "game")
    }))
}

/// The parity strategy against both of Bob's replies.
pub fn parity() -> Figure {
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
        let classes = (0..PILES.len()).map(|i| ["even", "odd"][i % 2].into());
        game(title, &[("class", classes.collect())], &PILES, &moves, "parity")
    };
    side_by_side([
        against("Bob replies on the left", true),
        against("Bob replies on the right", false),
    ])
}

/// The running example and the opening row, played by their ratings.
pub fn rated() -> Figure {
    let panel = |(title, piles): (&str, &[i32])| {
        let ratings = (0..piles.len()).map(|i| references::ratings(piles, i));
        let (left, right) =
            ratings.map(|(l, r)| (number(l), number(r))).unzip();
        let headings = [("L, as left end", left), ("R, as right end", right)];
        game(title, &headings, piles, &linear::moves(piles), "game")
    };
    let rows = [
        ("The running example", &PILES[..]),
        ("The opening row", &[4, 8, 3, 1, 9, 6]),
    ];
    side_by_side(rows.map(panel))
}

#[test]
fn the_words_under_each_game_are_the_crates_scores() {
    let perfect = stone_game::scores;
    for (figure, games) in [
        (greedy(), [(3, 4), perfect(&[1, 1, 3, 2])]),
        (examples(), [perfect(&[5, 3, 4, 5]), perfect(&PILES)]),
        (rated(), [perfect(&PILES), perfect(&[4, 8, 3, 1, 9, 6])]),
        (parity(), [(7 + 3, 3 + 2); 2]),
    ] {
        for (panel, (alice, bob)) in figure.panels.iter().zip(games) {
            let shown = super::words::html(&panel.words, &panel.row);
            assert_eq!(shown, format!("Alice {alice}, Bob {bob}"));
        }
    }
}
