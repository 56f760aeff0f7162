//! What the two linear solvers cost, in memory and in reads of a pile.

use crate::support::SHAPES;
use std::cell::Cell;
use stone_game::problems::references::{every_row, game};
use stone_game::{alice_wins, linear, scan, scores};

thread_local!(static READS: Cell<usize> = const { Cell::new(0) });

/// A pile that counts each time that the scan widens it to work with it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Counted(i32);

impl From<Counted> for i64 {
    fn from(pile: Counted) -> i64 {
        READS.set(READS.get() + 1);
        pile.0.into()
    }
}

/// The crate's own source, compiled for piles that count.
mod counting {
    use super::Counted as i32;
    include!("../../src/scan.rs");
}

fn assert_linear(piles: &[i32]) {
    let counted: Vec<Counted> = piles.iter().copied().map(Counted).collect();
    READS.set(0);
    assert_eq!(counting::margin(&counted), linear::margin(piles));
    let (reads, n) = (READS.get(), piles.len());
    assert!((n..=4 * n).contains(&reads), "{reads} reads of {piles:?}");
}

#[test]
fn each_end_reads_a_pile_at_most_twice() {
    for piles in every_row(&[0, 1, 2], 10) {
        assert_linear(&piles);
    }
    for (_, shape) in SHAPES {
        for n in [1000, 1001, 10_000] {
            let mut piles: Vec<i32> = (0..n).map(shape).collect();
            assert_linear(&piles);
            piles.reverse();
            assert_linear(&piles);
        }
    }
    let mut rng = fastrand::Rng::with_seed(877);
    for most in [1, 3, 500, i32::MAX].repeat(10) {
        assert_linear(
            &(0..10_001).map(|_| rng.i32(0..=most)).collect::<Vec<_>>(),
        );
    }
}

#[test]
fn the_scan_allocates_nothing() {
    for (name, shape) in SHAPES {
        let piles: Vec<i32> = (0..1001).map(shape).collect();
        let (alice, bob) = game(&piles);
        let used = allocation_counter::measure(|| {
            assert_eq!(scores(&piles), (alice, bob), "{name}");
            assert_eq!(scan::margin(&piles), alice - bob, "{name}");
            assert_eq!(alice_wins(&piles), alice > bob, "{name}");
        });
        assert_eq!(used.count_total, 0, "{name}");
    }
}

#[test]
fn linear_needs_8_bytes_a_pile() {
    // Nothing fuses in a valley, so the stack is at its tallest.
    let valley: Vec<i32> = (-500_000..=500_000_i32).map(i32::abs).collect();
    let used = allocation_counter::measure(|| {
        assert_eq!(linear::margin(&valley), 0);
    });
    assert!(used.bytes_max <= 8 * valley.len() as u64, "{used:?}");
}
