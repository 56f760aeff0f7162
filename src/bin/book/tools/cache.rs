//! Keeps results from one build to the next, each under a hash of all that it
//! depends on.

use super::Purpose;
use anyhow::Result;
use serde::{Serialize, de::DeserializeOwned};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, time::SystemTime};

/// Where the results are kept. It is safe to delete, as `cargo clean` does.
fn folder() -> PathBuf {
    let target = env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into());
    Path::new(&target).join("book-cache")
}

/// Tells one build of a program from another, by its file's size and date.
#[derive(Hash)]
pub struct Stamp(u64, SystemTime);

impl Stamp {
    /// The stamp that `program` has now.
    pub fn of(program: &Path) -> Result<Stamp> {
        let file = fs::metadata(program)?;
        Ok(Stamp(file.len(), file.modified()?))
    }
}

/// The kept results. A test adds to them, but never uses one.
pub struct Cache {
    purpose: Purpose,
    shared_key: DefaultHasher,
}

impl Cache {
    /// The results that were made under the same `conditions`.
    pub fn new(purpose: Purpose, conditions: impl Hash) -> Cache {
        let mut shared_key = DefaultHasher::new();
        conditions.hash(&mut shared_key);
        Cache { purpose, shared_key }
    }

    /// What `make` gives, or gave before for the same `key`, which must hold
    /// all that it depends on. An error is never kept.
    pub fn reuse<T: Serialize + DeserializeOwned>(
        &self,
        key: impl Hash,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        self.reuse_if(key, |_| true, make)
    }

    /// The same, but a kept result that is not `wanted` is made again, so that
    /// one unlucky run cannot fail every later build.
    pub fn reuse_if<T: Serialize + DeserializeOwned>(
        &self,
        key: impl Hash,
        wanted: impl Fn(&T) -> bool,
        make: impl FnOnce() -> Result<T>,
    ) -> Result<T> {
        let mut hasher = self.shared_key.clone();
        key.hash(&mut hasher);
        let file = folder().join(format!("{:016x}.json", hasher.finish()));
        // Each is a list of one, so that half of a file is never valid JSON.
        if self.purpose == Purpose::Build
            && let Ok(json) = fs::read_to_string(&file)
            && let Ok([kept]) = serde_json::from_str::<[T; 1]>(&json)
            && wanted(&kept)
        {
            return Ok(kept);
        }
        let made = make()?;
        let json = serde_json::to_string(&[&made])?;
        // A result that cannot be kept is only made again next time.
        let _ =
            fs::create_dir_all(folder()).and_then(|()| fs::write(&file, json));
        Ok(made)
    }
}

#[test]
fn a_program_that_is_built_again_has_a_new_stamp() {
    let program = tempfile::NamedTempFile::new().unwrap();
    let stamp = |size: u64, seconds: u64| {
        let date =
            SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        program.as_file().set_len(size).unwrap();
        program.as_file().set_modified(date).unwrap();
        let stamp = Stamp::of(program.path()).unwrap();
        Cache::new(Purpose::Build, stamp).shared_key.finish()
    };
    assert_eq!(stamp(1, 1), stamp(1, 1));
    assert_ne!(stamp(1, 1), stamp(1, 2));
    assert_ne!(stamp(1, 1), stamp(2, 1));
}
