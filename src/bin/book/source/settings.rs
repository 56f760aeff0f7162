//! What book.toml and mdBook's environment variables set.

use anyhow::Result;
use mdbook_preprocessor::config::Config;
use std::time::Duration;

/// The settings that mdBook itself would use.
pub fn load() -> Result<Config> {
    let mut config = Config::from_disk("book.toml")?;
    config.update_from_env()?;
    Ok(config)
}

/// How long a program may run: ten seconds, unless `time-limit` says otherwise.
pub fn time_limit() -> Result<Duration> {
    let seconds = load()?.get("preprocessor.listings.time-limit")?;
    Ok(Duration::from_secs(seconds.unwrap_or(10)))
}

/// The address of the site's own copy of Pyodide, if `pyodide` names a folder.
pub fn pyodide() -> Result<Option<String>> {
    let folder: Option<String> =
        load()?.get("preprocessor.listings.pyodide")?;
    Ok(folder.map(|folder| format!("{}/", folder.trim_end_matches('/'))))
}
