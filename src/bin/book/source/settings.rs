//! The book's folders, as book.toml and mdBook's environment variables set them.

use anyhow::Result;
use mdbook_preprocessor::config::Config;

/// The settings that mdBook itself would use.
pub fn load() -> Result<Config> {
    let mut config = Config::from_disk("book.toml")?;
    config.update_from_env()?;
    Ok(config)
}
