//! The cases must catch faults that show only in a corner of the inputs: among
//! ties, on long inputs of few values, or beside one heavy pile.

use crate::problems::common::total;
use crate::problems::record::cases::Effort;
use crate::problems::record::{Input, Problem};
use crate::problems::{PROBLEMS, by_id, references};
use itertools::{Itertools, chain};
use std::collections::{HashMap, VecDeque};

/// The fixed cases, and the drawn ones.
fn cases(problem: &Problem, effort: Effort) -> [Vec<Input>; 2] {
    let fixed = problem.cases_within(&(problem.limits)(), effort);
    let drawn = problem.drawn_after(&fixed, effort);
    [fixed, drawn]
}

/// How many of the cases a solution gets wrong.
fn catches(id: &str, effort: Effort, solve: impl Fn(&Input) -> i64) -> usize {
    let problem = by_id(id).unwrap();
    let [fixed, drawn] = cases(problem, effort);
    let all = chain(&fixed, &drawn);
    all.filter(|it| solve(it) != (problem.solve)(it)).count()
}

#[test]
fn drawn_cases_are_new_within_the_limits_and_solved_rightly() {
    for problem in PROBLEMS {
        let (id, limits) = (problem.id, (problem.limits)());
        for effort in [Effort::CALLS, Effort::STARTS] {
            let [fixed, drawn] = cases(problem, effort);
            assert!(drawn.len() > effort.draws / 8, "{id}: {}", drawn.len());
            assert!(chain(&fixed, &drawn).all_unique(), "{id}");
            for input in &drawn {
                assert!(limits.admit(input), "{id}: {input}");
                let right = references::value(id, input).unwrap();
                assert_eq!((problem.solve)(input), right, "{id}: {input}");
            }
        }
    }
}

/// The linear solver's margin, given its test for a peak.
fn fusing(row: &[i32], is_a_peak: fn([i64; 3]) -> bool) -> i64 {
    let mut stack = Vec::new();
    for &pile in row {
        stack.push(i64::from(pile));
        while let Some(&[x, m, y]) = stack.last_chunk()
            && is_a_peak([x, m, y])
        {
            stack.truncate(stack.len() - 3);
            stack.push(x - m + y);
        }
    }
    let (mut valley, mut taken) = (VecDeque::from(stack), Vec::new());
    while !valley.is_empty() {
        taken.extend(match valley.front() > valley.back() {
            true => valley.pop_front(),
            false => valley.pop_back(),
        });
    }
    taken.iter().rfold(0, |rest, pile| pile - rest)
}

#[test]
fn a_plateau_that_is_not_fused_is_caught_in_a_whole_program_too() {
    for (id, effort) in [
        ("book", Effort::CALLS),
        ("atcoder", Effort::STARTS),
        ("cses", Effort::STARTS),
    ] {
        let caught = |test| catches(id, effort, |it| fusing(it.list(), test));
        assert_eq!(caught(|[x, m, y]| m >= x.max(y)), 0);
        assert!(caught(|[x, m, y]| m > x.max(y)) >= 2, "{id}");
    }
}

#[test]
fn a_whole_program_gets_short_rows_that_are_full_of_ties() {
    for problem in PROBLEMS.iter().filter(|it| it.program_seconds.is_some()) {
        let [fixed, _] = cases(problem, Effort::STARTS);
        let is_tie_rich = |row: &&Input| {
            (4..12).contains(&row.size())
                && row.list().iter().all(|pile| (1..=3).contains(pile))
        };
        assert!(fixed.iter().filter(is_tie_rich).count() >= 16);
    }
}

/// The longest subsequence that a word shares with its reverse, found with a
/// bit for each letter. The bits are added up in limbs of `width`, and a limb
/// that is all ones may fail to pass on its carry.
fn by_bits(word: &[u8], width: usize, loses_a_carry: bool) -> i64 {
    let full = (1_u64 << width) - 1;
    let mut unmatched = vec![full; word.len().div_ceil(width)];
    for letter in word.iter().rev() {
        let mut carry = 0;
        for (limb, letters) in unmatched.iter_mut().zip(word.chunks(width)) {
            let places = letters.iter().positions(|it| it == letter);
            let matches: u64 = places.map(|place| 1 << place).sum();
            let partial = *limb + (*limb & matches);
            let sum = partial + carry;
            carry = if loses_a_carry { partial } else { sum } >> width;
            *limb = (sum | *limb & !matches) & full;
        }
    }
    unmatched.iter().map(|limb| i64::from((full ^ limb).count_ones())).sum()
}

#[test]
fn a_carry_that_is_lost_on_long_words_of_few_letters_is_caught() {
    let caught = |width, loses_a_carry| {
        let solve =
            |it: &Input| by_bits(it.word().as_bytes(), width, loses_a_carry);
        catches("516", Effort::CALLS, solve)
    };
    assert_eq!(caught(32, false), 0);
    assert!(caught(32, true) >= 2);
    assert!(caught(62, true) >= 1);
}

/// Stone Game V from the top down, with a memo whose key is the digits of the
/// two ends, and what is put `between` them.
struct Keyed<'a> {
    row: &'a [i32],
    between: &'a str,
    memo: HashMap<String, i64>,
}

impl Keyed<'_> {
    fn score(&mut self, l: usize, r: usize) -> i64 {
        if l == r {
            return 0;
        }
        let key = [l.to_string(), r.to_string()].join(self.between);
        if let Some(&known) = self.memo.get(&key) {
            return known;
        }
        let (mut left, mut right, mut best) = (0, total(&self.row[l..=r]), 0);
        for k in l..r {
            left += i64::from(self.row[k]);
            right -= i64::from(self.row[k]);
            if left <= right {
                best = best.max(left + self.score(l, k));
            }
            if right <= left {
                best = best.max(right + self.score(k + 1, r));
            }
        }
        self.memo.insert(key, best);
        best
    }
}

#[test]
fn a_key_that_two_intervals_share_is_caught_beside_a_heavy_pile() {
    let problem = by_id("v").unwrap();
    let [_, drawn] = cases(problem, Effort::CALLS);
    let is_wrong = |input: &Input, between| {
        let (row, memo) = (input.list(), HashMap::new());
        let score = Keyed { row, between, memo }.score(0, row.len() - 1);
        score != (problem.solve)(input)
    };
    let caught = drawn.iter().find(|it| is_wrong(it, "")).unwrap();
    assert!(!is_wrong(caught, ","));
}
