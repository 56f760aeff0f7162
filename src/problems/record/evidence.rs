//! When a failure is evidence enough to name its cause. The judge goes by these
//! rules, and the build hands them to the pages.

use super::mistake::{INFINITY, OVERFLOW};
use super::{Argument, Input, Mistake};

/// No brute force needs any time for an input of this size, not even one that
/// tries every order.
pub const TINY: usize = 6;

/// An exponential solution gives out on an input no larger than this.
pub const EXPONENTIAL: usize = 100;

/// How many wrong winners tell a known mistake from a slip. One wrong number
/// does.
pub const SLIPS: usize = 5;

/// Many wrong programs nearly always name the same winner. So winners name a
/// mistake only if the commonest is at most this share of them.
pub const COMMONEST: f64 = 0.9;

/// A number is near the end of a type's range if it is within this share of it.
pub const NEAR_THE_END: f64 = 0.05;

/// The largest number that fits in 32 bits.
const MOST: i64 = i32::MAX as i64;

/// The largest sum that a solution is likely to need.
fn largest_sum(input: &Input, right: i64) -> i64 {
    input.magnitude().max(right.abs())
}

/// Whether a sum, or twice one, may not fit in 32 bits.
pub fn may_overflow(input: &Input, right: i64) -> bool {
    largest_sum(input, right) > MOST / 2
}

/// The mistake that a wrong number shows by itself.
pub fn mistake_in_number(
    input: &Input,
    right: i64,
    given: i64,
) -> Option<&'static Mistake> {
    let is_near_the_end = [31, 63].into_iter().any(|bits| {
        let share = given.unsigned_abs() as f64 / 2f64.powi(bits);
        (share - 1.0).abs() < NEAR_THE_END
    });
    if given == MOST || !may_overflow(input, right) {
        return is_near_the_end.then_some(&INFINITY);
    }
    let lost_its_top = given.abs_diff(right).is_multiple_of(1 << 31);
    let wrapped_round = right > 0 && (-MOST..-MOST / 2).contains(&given);
    (lost_its_top || wrapped_round).then_some(&OVERFLOW)
}

/// If the sums of `input` do not fit in 32 bits, the same row scaled down so
/// that they just do. A solution overflows if it is right on that, while its
/// wrong answer to `input` fits in 32 bits.
pub fn scaled_down(input: &Input, right: i64) -> Option<Input> {
    let largest = largest_sum(input, right);
    let scale = |&pile: &i32| (i64::from(pile) * MOST / largest) as i32;
    let scaled = || Argument::List(input.list().iter().map(scale).collect());
    (largest > MOST).then(|| input.with(0, scaled()))
}

#[test]
fn a_number_names_its_mistake_only_if_it_has_the_marks() {
    let (small, large) = (Input::from(vec![3, 4]), Input::from(vec![i32::MAX]));
    let named = mistake_in_number;
    assert_eq!(named(&small, 7, -MOST + 6), Some(&INFINITY));
    assert_eq!(named(&small, 7, i64::MAX), Some(&INFINITY));
    assert_eq!(named(&large, (1 << 32) + 7, MOST), Some(&INFINITY));
    // The sanitizer fills new memory with this.
    assert_eq!(named(&small, 7, -1_094_795_586), None);
    assert_eq!(named(&large, (1 << 32) + 7, 7), Some(&OVERFLOW));
    assert_eq!(named(&large, (1 << 32) + 7, 8), None);
}
