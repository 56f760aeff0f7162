//! The checker passes what is right and names a row for what is not.

use crate::support::{SOLVERS, Solver, every_row, oracle, replay};
use std::cell::OnceCell;
use stone_game::parity::Strategy;
use stone_game::practice::{Verdict, check};
use stone_game::{greedy, linear, minimax};

macro_rules! listing {
    ($name:ident, $path:literal) => {
        #[path = $path]
        #[allow(dead_code, reason = "its `main` is run as a listing")]
        mod $name;
    };
}
listing!(bug_1, "../../examples/practice_bug_1.rs");
listing!(bug_2, "../../examples/practice_bug_2.rs");
listing!(bug_3, "../../examples/practice_bug_3.rs");
listing!(bug_4, "../../examples/practice_bug_4.rs");
listing!(bug_5, "../../examples/practice_bug_5.rs");

fn right(piles: &[i32]) -> i64 {
    let (alice, bob) = oracle(piles);
    alice - bob
}

fn greedy_margin(piles: &[i32]) -> i64 {
    let (alice, bob) = replay(piles, &greedy::moves(piles));
    alice - bob
}

#[test]
fn right_solvers_pass() {
    for (name, margin) in &SOLVERS[1..] {
        assert_eq!(check(*margin), Verdict::Agreed(1517), "{name}");
    }
}

#[test]
fn a_solver_that_stalls_on_long_rows_is_stopped_but_not_called_wrong() {
    // It never finishes 16 piles, so that the machine's speed plays no part.
    let verdict = check(|piles| {
        while piles.len() >= 16 {
            std::thread::park();
        }
        minimax::margin(piles)
    });
    let Verdict::Slow { row, agreed } = verdict else { panic!("{verdict}") };
    // Every row of up to 6 piles of three sizes, then one each of 7 to 15.
    assert_eq!((row.len(), agreed), (16, 1092 + 9));
}

#[test]
fn each_wrong_solution_is_caught_on_a_short_row() {
    let wrong: [(Solver, &[i32]); 8] = [
        (bug_1::margin, &[1, 2, 1]),
        (bug_2::margin, &[1, 1]),
        (bug_3::margin, &[1, 3, 1]),
        (
            bug_4::margin,
            &[1, 1_000_000_000, 1, 1_000_000_000, 1, 1_000_000_000],
        ),
        (greedy_margin, &[1, 1, 3, 2]),
        (|piles| linear::margin(piles) + i64::from(piles.is_empty()), &[]),
        (|piles| linear::margin(piles) + i64::from(piles.contains(&0)), &[0]),
        (|piles| linear::margin(piles) + i64::from(piles.contains(&-1)), &[-1]),
    ];
    for (solution, row) in wrong {
        let (yours, right) = (solution(row), right(row));
        assert_eq!(
            check(solution),
            Verdict::Wrong { row: row.to_vec(), yours, right }
        );
    }
}

#[test]
fn each_bug_says_true_on_leetcodes_rows() {
    for piles in every_row(&[1, 2, 500], 8) {
        if Strategy::new(&piles).is_ok() {
            for bug in [
                bug_1::margin,
                bug_2::margin,
                bug_3::margin,
                bug_4::margin,
                bug_5::margin,
            ] {
                assert!(bug(&piles) > 0, "{piles:?}");
            }
        }
    }
}

#[test]
fn a_mistake_that_needs_a_long_row_is_caught_before_the_edge_cases() {
    let verdict = check(|piles| {
        linear::margin(piles) + i64::from(!(1..=256).contains(&piles.len()))
    });
    assert!(!verdict.to_string().contains("outside"));
    assert!(matches!(verdict, Verdict::Wrong { row, .. } if row.len() == 258));
}

#[test]
fn a_long_failing_row_is_shrunk() {
    let verdict = check(|piles| {
        let large = piles.iter().filter(|&&pile| pile > 450).count();
        linear::margin(piles) + i64::from(large >= 6)
    });
    let Verdict::Wrong { row, yours, right: margin } = verdict else {
        panic!("{verdict}")
    };
    assert!(row.len() <= 8, "{row:?}");
    assert_eq!((yours, margin), (right(&row) + 1, right(&row)));
}

#[test]
fn a_large_local_table_fits_on_the_stack() {
    let verdict = check(|piles| {
        std::hint::black_box(&[[piles.len(); 512]; 512]);
        linear::margin(piles)
    });
    assert!(matches!(verdict, Verdict::Agreed(_)));
}

#[test]
fn a_cache_that_is_never_cleared_is_caught() {
    thread_local!(static CACHE: OnceCell<i64> = const { OnceCell::new() });
    let verdict = check(|piles| {
        CACHE.with(|cache| *cache.get_or_init(|| linear::margin(piles)))
    });
    assert_eq!(verdict, Verdict::Wrong { row: vec![2], yours: 1, right: 2 });
}

#[test]
fn a_row_that_877_would_not_set_is_marked() {
    for (row, outside) in [
        (vec![1, 500], false),
        (vec![1, 1], true),
        (vec![1, 1, 1], true),
        (vec![0, 1], true),
        (vec![2, 501], true),
        (vec![i32::MAX; 2], true),
        (vec![], true),
    ] {
        let text = Verdict::Wrong { row, yours: 0, right: 1 }.to_string();
        assert_eq!(
            text.ends_with("(outside 877's promises)"),
            outside,
            "{text}"
        );
    }
}

#[test]
fn a_long_row_of_zeros_is_tried() {
    let verdict =
        check(|piles| linear::margin(piles) + i64::from(piles == [0; 32]));
    assert_eq!(
        verdict,
        Verdict::Wrong { row: vec![0; 32], yours: 1, right: 0 }
    );
}

#[test]
fn a_panic_names_the_row() {
    let verdict = check(|piles| match piles {
        [3, 2] => std::panic::resume_unwind(Box::new(())),
        _ => linear::margin(piles),
    });
    assert_eq!(verdict.to_string(), "panicked on [3, 2]");
}

#[test]
fn a_call_that_never_returns_names_the_row() {
    let verdict = check(|piles| {
        while piles.len() == 2 {
            std::thread::park();
        }
        linear::margin(piles)
    });
    assert_eq!(
        verdict.to_string(),
        "agreed on 3 rows, then too slow on [1, 1] (outside 877's promises)"
    );
}

#[test]
fn the_right_margins_printed_beside_the_bugs_are_right() {
    let outputs = [
        include_str!("../../examples/expected/practice_bug_1.out"),
        include_str!("../../examples/expected/practice_bug_2.out"),
        include_str!("../../examples/expected/practice_bug_3.out"),
        include_str!("../../examples/expected/practice_bug_4.out"),
        include_str!("../../examples/expected/practice_bug_5.out"),
    ];
    for line in outputs.concat().lines() {
        let (row, rest) = line[1..].split_once(']').unwrap();
        let row: Vec<i32> =
            row.split(", ").map(|p| p.parse().unwrap()).collect();
        assert!(rest.ends_with(&format!("right {}", right(&row))), "{line}");
    }
}

#[test]
fn the_long_rows_are_varied_and_keep_877s_promises() {
    static SEEN: std::sync::Mutex<Vec<Vec<i32>>> =
        std::sync::Mutex::new(Vec::new());
    check(|piles| {
        SEEN.lock().unwrap().push(piles.to_vec());
        linear::margin(piles)
    });
    let mut rows = SEEN.lock().unwrap().clone();
    rows.retain(|row| row.len() > 32);
    for row in &rows {
        assert!(row.iter().all(|pile| (1..=500).contains(pile)), "{row:?}");
        assert_eq!(row.iter().sum::<i32>() % 2, 1, "{row:?}");
        // A row that only climbs or falls would let greed through.
        let peaks = row.windows(3).filter(|w| w[1] > w[0].max(w[2])).count();
        assert!(peaks > row.len() / 5, "{row:?}");
    }
    assert_eq!(rows.iter().map(Vec::len).max(), Some(500));
}
