//! What the user and mdBook can ask for.

pub mod bless;
mod install;
pub mod judge;
pub mod links;
pub mod mdbook;
pub mod measure;
pub mod preprocess;
