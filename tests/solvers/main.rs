//! The library, held against references that share no code with it.

mod brute_force;
mod exact;
mod lemmas;
mod limits;
mod long_rows;
mod problems;
mod properties;
mod scan;
mod strategies;
mod support;
