//! Deque, task L of AtCoder's Educational DP Contest.

use super::common::{BILLION, either_end::EITHER_END, margins};
use super::record::{Limits, Problem};

pub const PROBLEM: Problem = Problem {
    id: "atcoder",
    title: "AtCoder's Deque",
    program_seconds: Some(2),
    stated_megabytes: Some(1024),
    limits,
    beyond: || margins::other_piles(limits()),
    full_size_cases: 1,
    ..EITHER_END
};

fn limits() -> Limits {
    Limits::piles("piles", 1..=3000, 1..=BILLION)
}
