//! The two strategies that are not perfect: greedy and parity.

use crate::support::{EXTREMES, replay};
use stone_game::parity::{Refusal, Strategy};
use stone_game::problems::references::{every_row, total};
use stone_game::{greedy, one_row};

#[test]
fn greedy_always_takes_a_larger_end() {
    for piles in every_row(&[-1, 0, 3], 6) {
        let moves = greedy::moves(&piles);
        replay(&piles, &moves);
        for turn in 0..moves.len() {
            let left = &moves[turn..];
            let ends = [left.iter().min(), left.iter().max()];
            let larger = ends.map(|end| piles[*end.unwrap()]).into_iter().max();
            assert_eq!(Some(piles[moves[turn]]), larger, "{piles:?}");
        }
    }
}

/// The game in which bit `i` of `replies` sends Bob's `i`th move left.
fn parity_game(strategy: Strategy, n: usize, replies: u32) -> Vec<usize> {
    let mut left = 0..n;
    let play = |turn: usize| {
        let takes_left = match turn % 2 {
            0 => strategy.choose(left.start, left.end - 1) == left.start,
            _ => replies >> (turn / 2) & 1 == 1,
        };
        if takes_left { left.next() } else { left.next_back() }.unwrap()
    };
    (0..n).map(play).collect()
}

#[test]
fn parity_wins_against_every_sequence_of_replies_or_refuses_the_row() {
    let rows = [every_row(&[1, 2, 5], 8), every_row(&EXTREMES, 6)].concat();
    for piles in rows {
        let (n, strategy) = (piles.len(), Strategy::new(&piles));
        if n % 2 == 1 {
            assert_eq!(strategy, Err(Refusal::OddCount), "{piles:?}");
        } else if total(&piles) % 2 == 0 {
            assert_eq!(strategy, Err(Refusal::EvenTotal), "{piles:?}");
        } else {
            let strategy = strategy.unwrap();
            assert!((1..=one_row::margin(&piles)).contains(&strategy.lead()));
            for replies in 0..1 << (n / 2) {
                let (alice, bob) =
                    replay(&piles, &parity_game(strategy, n, replies));
                assert_eq!(alice - bob, strategy.lead(), "{piles:?}");
            }
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    assert!(Refusal::OddCount.to_string().contains("even number of piles"));
    assert!(Refusal::EvenTotal.to_string().contains("odd total"));
}
