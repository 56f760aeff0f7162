//! CSES 1097, Removal Game.

use super::common::{BILLION, either_end::EITHER_END, margins::SCORE};
use super::record::{Limits, Problem};

pub const PROBLEM: Problem = Problem {
    id: "cses",
    title: "CSES's Removal Game",
    program_seconds: Some(1),
    stated_megabytes: Some(512),
    limits: || Limits::piles("piles", 1..=5000, -BILLION..=BILLION),
    asks_for: &SCORE,
    full_size_cases: 1,
    ..EITHER_END
};
