//! The compilers and the judge, and what they made in earlier builds.

mod cache;
mod judge;
mod limits;
mod program;
pub mod translation;

use crate::{process, source::settings};
use anyhow::Result;
pub use cache::{Cache, Stamp};
pub use judge::Judge;
pub use program::{Executable, Program};
use std::{env, process::Command, time::Duration};

/// Why the book is being checked.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// Results are reused. A warning passes, since a later compiler's new lint
    /// must not leave a reader with no book.
    Build,
    /// Everything is run, and a warning fails.
    Test,
}

/// What one pass over the book runs its programs with.
pub struct Tools {
    pub purpose: Purpose,
    pub cache: Cache,
    time_limit: Duration,
}

impl Tools {
    /// Finds the compiler.
    pub fn new(purpose: Purpose) -> Result<Tools> {
        let time_limit = settings::time_limit()?;
        // rustup chooses by the folder, and programs are compiled in this one.
        let mut rustc = Command::new("rustc");
        let compiler =
            process::output(rustc.arg("-vV").current_dir(env::temp_dir()))?;
        let cache = Cache::new(purpose, (compiler, time_limit));
        Ok(Tools { purpose, cache, time_limit })
    }
}
