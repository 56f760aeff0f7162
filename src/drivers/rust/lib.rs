//! The files that are joined to a reader's code, as one crate for the linters.

pub mod child;
pub mod driver;
pub mod guard;
pub mod take_away;
