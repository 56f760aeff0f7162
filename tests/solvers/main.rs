//! The library, held against references that share no code with it.

mod brute_force;
mod costs;
mod exact;
mod lemmas;
mod limits;
mod problems;
mod properties;
mod strategies;
mod support;
