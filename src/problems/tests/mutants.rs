//! The cases must catch right solutions that have been given one small fault.

use super::games::{Fault, Form, Form::*, Mutant};
use crate::problems::common::total;
use crate::problems::record::cases::Effort;
use crate::problems::record::{Input, Problem};
use crate::problems::{PROBLEMS, by_id};
use itertools::{Itertools, iproduct};
use std::thread;

const MARGINS: [Form; 3] = [Margin, AliceMargin, MarginByRounds];
const ALL: [Form; 6] =
    [Margin, AliceMargin, MarginByRounds, Score, AliceScore, ScoreByRounds];

fn cases(problem: &Problem) -> Vec<Input> {
    problem.cases_within(&(problem.limits)(), Effort::CALLS)
}

/// The mistake that is named when a memo has this marker, if a case within the
/// limits, or one with zeros beyond them, makes it ten times slower.
fn named(id: &'static str, form: Form, marker: i64) -> Option<&'static str> {
    let problem = by_id(id).unwrap();
    let mut limits = vec![(problem.limits)()];
    limits.extend((problem.beyond)().into_iter().map(|(_, it)| it));
    let rows = (problem.marker_cases)().into_iter().map(|(row, _)| row);
    let rows = rows.filter(|it| it.size() < 1000).sorted_by_key(Input::size);
    let mut rows =
        iproduct!(&limits, rows).filter(|(limits, row)| limits.admit(row));
    let (_, slow) = rows.find(|(_, row)| {
        let mut right = Mutant::new(id, form, Fault::None, row);
        assert_eq!(right.margin(), Some((problem.solve)(row)), "{id} {form:?}");
        let mut mutant = Mutant::new(id, form, Fault::Marker(marker), row);
        mutant.most_calls = 10 * right.calls;
        mutant.margin().is_none()
    })?;
    problem.marker(&slow).map(|mistake| mistake.story)
}

/// The forms that are left out forget too few answers to be slow, on any row
/// that a search among nearly equal piles could find.
#[test]
fn a_memo_s_marker_is_named_in_every_form_that_it_slows() {
    let with_turns = [AliceMargin, MarginByRounds];
    let all_but_margin = &ALL[1..];
    let slowed: [(&str, &[Form], &[Form]); 8] = [
        // The problem, and the forms that are slowed by 0 and by -1.
        ("book", &ALL, &with_turns),
        ("877", &ALL, &[]),
        ("atcoder", &ALL, &with_turns),
        ("cses", &ALL, all_but_margin),
        ("ii", &ALL, &[]),
        ("iii", &ALL, &ALL),
        ("vii", &MARGINS, &[]),
        ("viii", &MARGINS, &[Margin, MarginByRounds]),
    ];
    for (id, by_zero, by_minus_one) in slowed {
        for (marker, forms) in [(0, by_zero), (-1, by_minus_one)] {
            for &form in forms {
                let story = named(id, form, marker).unwrap_or("nothing");
                let is_named = story.contains(&format!("takes {marker} for"));
                assert!(is_named, "{id}, {form:?}, {marker}: {story}");
            }
        }
    }
}

#[test]
fn a_marker_case_is_tried_after_another_case_of_its_size() {
    for problem in PROBLEMS {
        let limits = (problem.limits)();
        for effort in [Effort::CALLS, Effort::STARTS] {
            let cases = problem.cases_within(&limits, effort);
            for (input, _) in (problem.marker_cases)() {
                if limits.admit(&input) {
                    let mut as_long =
                        cases.iter().filter(|it| it.size() == input.size());
                    assert_eq!(problem.marker(as_long.next().unwrap()), None);
                    assert!(as_long.contains(&input), "{}", problem.id);
                }
            }
        }
    }
}

/// A wrong number shows on almost any row, but a wrong winner needs a near-tie.
#[test]
fn a_small_type_or_infinity_names_a_wrong_winner() {
    // The problem, the mutant, and a size from which the cases catch it.
    let mutants = [
        ("877", Margin, Fault::Short, 500),
        ("877", Score, Fault::Short, 499),
        ("877", Margin, Fault::Floor(-10_000), 131),
        ("486", Margin, Fault::Float, 1),
        ("486", Score, Fault::Float, 1),
        ("486", Margin, Fault::Floor(-10_000_000), 1),
        ("iii", Margin, Fault::Short, 100),
        ("iii", Score, Fault::Float, 49_000),
        ("iii", Margin, Fault::Floor(-10_000_000), 49_000),
        ("iii", Score, Fault::Floor(-10_000_000), 49_000),
    ];
    let try_all = move || {
        for (id, form, fault, size) in mutants {
            let problem = by_id(id).unwrap();
            let mut cases = cases(problem);
            cases.extend(problem.luck.iter().flat_map(|it| (it.open_cases)()));
            cases.retain(|row| row.size() >= size);
            cases.sort_by_key(Input::size);
            let is_wrong = |row: &Input| {
                let margin = Mutant::new(id, form, fault, row).margin();
                let given = (problem.asks_for.express)(row, margin.unwrap());
                given != problem.answer(problem.asks_for, row)
            };
            assert!(cases.iter().any(is_wrong), "{id}, {form:?}, {fault:?}");
        }
    };
    let deep = thread::Builder::new().stack_size(256 << 20);
    deep.spawn(try_all).unwrap().join().unwrap();
}

/// A whole program gets the fewest cases, so it is those that are searched.
#[test]
fn the_largest_and_the_least_answers_are_among_the_cases() {
    const BILLION: i64 = 1_000_000_000;
    let answers = [
        // One player gets every large pile, and the other every small one.
        ("book", 250 * 500 - 250),
        ("book", 250 - 249 * 500),
        ("atcoder", 1500 * BILLION - 1500),
        ("atcoder", 1500 - 1499 * BILLION),
        ("cses", 5000 * BILLION),
        ("cses", -4999 * BILLION),
        ("ring", 100 * 1000),
        // Every item is the largest.
        ("vii", 500 * 1000),
        ("viii", 100_000 * 10_000),
        ("slimes", (112 * 8 + 288 * 9) * BILLION),
        ("516", 1000),
        ("1039", 48 * 100 * 100 * 100),
        ("312", 298 * 100 * 100 * 100 + 100 * 100 + 100),
        ("v", (250 + 125 + 62 + 31 + 15 + 7 + 3 + 1) * 1_000_000),
        // The alphabet, again and again, in which few strokes can be shared.
        ("664", 97),
    ];
    for (id, value) in answers {
        let problem = by_id(id).unwrap();
        let cases = problem.cases_within(&(problem.limits)(), Effort::STARTS);
        assert!(cases.iter().rev().map(problem.solve).contains(&value), "{id}");
    }
}

#[test]
fn the_costliest_merge_of_stones_is_among_the_cases() {
    let problem = by_id("1000").unwrap();
    let costliest = cases(problem).iter().map(problem.solve).max();
    assert_eq!(costliest, Some((2 * 4 + 28 * 5) * 100));
}

#[test]
fn a_list_of_squares_is_caught_wherever_it_is_cut_short() {
    let heaps =
        cases(by_id("iv").unwrap()).iter().map(Input::size).collect_vec();
    let n = *heaps.last().unwrap();
    let won_with = |roots: usize| {
        let mut won = vec![false; n + 1];
        for heap in 0..n {
            if !won[heap] {
                (1..=roots.min((n - heap).isqrt()))
                    .for_each(|k| won[heap + k * k] = true);
            }
        }
        won
    };
    let right = won_with(n.isqrt());
    for roots in 1..n.isqrt() {
        let won = won_with(roots);
        let is_caught = heaps.iter().any(|&heap| won[heap] != right[heap]);
        assert!(is_caught || won == right, "squares up to {roots}²");
    }
}

/// A cut in Stone Game V: its lighter part's stones, whether the two parts are
/// equal, and the best score that it leads to.
type Cut = (i64, bool, i64);

/// The score of a solution that picks among an interval's cuts by `choose`.
fn score_by(row: &[i32], choose: &dyn Fn(&[Cut]) -> i64) -> i64 {
    let n = row.len();
    let mut f = vec![vec![0; n]; n];
    for (l, r) in (0..n).rev().flat_map(|l| (l + 1..n).map(move |r| (l, r))) {
        let cut = |k: usize| {
            let (left, right) = (total(&row[l..=k]), total(&row[k + 1..=r]));
            let kept = [(left, f[l][k]), (right, f[k + 1][r])];
            let kept =
                kept.into_iter().min_by_key(|&(stones, rest)| (stones, -rest));
            let (stones, rest) = kept.unwrap();
            (stones, left == right, stones + rest)
        };
        f[l][r] = choose(&(l..r).map(cut).collect_vec());
    }
    f[0][n - 1]
}

#[test]
fn trusting_an_even_cut_is_caught() {
    let problem = by_id("v").unwrap();
    let mut cases = cases(problem);
    cases.retain(|row| row.size() < 20);
    let is_caught = |choose: &dyn Fn(&[Cut]) -> i64| {
        let is_wrong =
            |row: &Input| score_by(row.list(), choose) != (problem.solve)(row);
        cases.iter().any(is_wrong)
    };
    let best = |cuts: &[Cut]| cuts.iter().map(|cut| cut.2).max().unwrap();
    let equal = |cuts: &[Cut]| cuts.iter().position(|cut| cut.1);
    assert!(!is_caught(&best));
    // An equal cut replaces the best so far, or ends the loop.
    assert!(is_caught(&|cuts| best(&cuts[equal(cuts).unwrap_or(0)..])));
    assert!(is_caught(&|cuts| best(
        equal(cuts).map_or(cuts, |at| &cuts[..=at])
    )));
    // Only the cuts near the most even one are tried.
    for reach in 0..=3 {
        assert!(
            is_caught(&|cuts| {
                let even =
                    cuts.iter().position_max_by_key(|cut| cut.0).unwrap();
                best(
                    &cuts[even.saturating_sub(reach)
                        ..cuts.len().min(even + reach + 1)],
                )
            }),
            "{reach}"
        );
    }
}
