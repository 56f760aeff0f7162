//! The book's own exercise: 877's sizes, with any count and any total.

use super::common::{either_end::EITHER_END, margins};
use super::record::{Limits, Problem};

pub const PROBLEM: Problem = Problem {
    id: "book",
    title: "the book's Stone Game",
    twin: Some("877"),
    limits,
    beyond: || margins::other_piles(limits()),
    ..EITHER_END
};

fn limits() -> Limits {
    Limits::piles("piles", 1..=500, 1..=500)
}
