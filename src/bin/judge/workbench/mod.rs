//! What the book's workbenches need to know of a problem.

use crate::problems::Problem;
use serde::Serialize;

/// The workbench's data for `problem`.
pub fn export(problem: &Problem) -> impl Serialize {
    problem.title
}
