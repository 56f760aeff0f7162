//! The library, held against oracles that share no code with it.

mod exact;
mod intervals;
mod lemmas;
mod limits;
mod long_rows;
mod merging;
mod practice;
mod properties;
mod relatives;
mod scan;
mod strategies;
mod support;
