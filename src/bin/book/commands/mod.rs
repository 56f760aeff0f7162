//! What the user and mdBook can ask for.

pub mod bless;
pub mod fonts;
mod install;
pub mod links;
pub mod mdbook;
pub mod measure;
pub mod preprocess;
