//! What must hold of the margin on any row.

use crate::support::{SOLVERS, replay, rows, seeded};
use proptest::collection::vec;
use proptest::prelude::*;
use stone_game::{linear, one_row, table};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn reversal_keeps_the_margin(piles in rows(12)) {
        let reversed: Vec<i32> = piles.iter().rev().copied().collect();
        for (name, margin) in SOLVERS {
            prop_assert_eq!(margin(&reversed), margin(&piles), "{}", name);
        }
    }

    #[test]
    fn scaling_scales_the_margin(piles in vec(-500..500, 0..12), by in 0..4_000_000) {
        let scaled: Vec<i32> = piles.iter().map(|pile| pile * by).collect();
        for (name, margin) in SOLVERS {
            prop_assert_eq!(margin(&scaled), margin(&piles) * i64::from(by), "{}", name);
        }
    }

    #[test]
    fn raising_every_pile_matters_only_on_odd_rows(piles in vec(-500..500, 0..12)) {
        let raised: Vec<i32> = piles.iter().map(|pile| pile + 10).collect();
        let gain = if piles.len() % 2 == 1 { 10 } else { 0 };
        for (name, margin) in SOLVERS {
            prop_assert_eq!(margin(&raised), margin(&piles) + gain, "{}", name);
        }
    }

    #[test]
    fn an_even_row_meets_the_parity_bound(mut piles in rows(13)) {
        piles.truncate(piles.len() / 2 * 2);
        let lead: i64 = piles.chunks(2).map(|p| i64::from(p[0]) - i64::from(p[1])).sum();
        for (name, margin) in SOLVERS {
            prop_assert!(margin(&piles) >= lead.abs(), "{}", name);
        }
    }

    #[test]
    fn every_move_of_a_perfect_game_is_a_best_move(piles in rows(40)) {
        for moves in [table::moves(&piles), linear::moves(&piles)] {
            for turn in 0..moves.len() {
                // From any turn on, the rest of the game is perfect.
                let l = *moves[turn..].iter().min().unwrap();
                let rest: Vec<usize> = moves[turn..].iter().map(|i| i - l).collect();
                let piles = &piles[l..l + rest.len()];
                let (mover, other) = replay(piles, &rest);
                prop_assert_eq!(mover - other, one_row::margin(piles));
            }
        }
    }
}
