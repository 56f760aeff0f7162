//! What book.toml and mdBook's environment variables set.

use anyhow::{Context, Result, ensure};
use mdbook_preprocessor::config::Config;
use serde::Serialize;
use std::{collections::BTreeMap, sync::OnceLock, time::Duration};

/// The settings that mdBook itself would use. They are read once.
pub fn load() -> Result<&'static Config> {
    static CONFIG: OnceLock<Config> = OnceLock::new();
    if let Some(config) = CONFIG.get() {
        return Ok(config);
    }
    let mut config = Config::from_disk("book.toml")?;
    config.update_from_env()?;
    Ok(CONFIG.get_or_init(|| config))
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

/// The address of the book's repository, if `git-repository-url` gives it.
pub fn repository() -> Result<Option<String>> {
    let address: Option<String> =
        load()?.get("output.html.git-repository-url")?;
    let Some(address) = address.filter(|address| !address.is_empty()) else {
        return Ok(None);
    };
    ensure!(
        is_web_address(&address),
        "`git-repository-url` must be an address such as \
         \"https://github.com/you/stones\", not {address:?}"
    );
    Ok(Some(address.trim_end_matches('/').trim_end_matches(".git").into()))
}

fn is_web_address(address: &str) -> bool {
    let host = address.strip_prefix("https://");
    let host = host.or(address.strip_prefix("http://")).unwrap_or_default();
    host.starts_with(|c: char| c.is_alphanumeric() || c == '[')
        && !host.contains(char::is_whitespace)
}

/// An instance of Compiler Explorer.
#[derive(Serialize)]
pub struct Service {
    address: String,
    /// Its id for the compiler of each language that it runs for us.
    compilers: BTreeMap<&'static str, String>,
}

/// The public instance, unless `compiler-explorer` names another or is "none".
/// The table `compilers` may name others of its compilers.
pub fn compiler_explorer() -> Result<Option<Service>> {
    let config = load()?;
    let address: Option<String> =
        config.get("preprocessor.listings.compiler-explorer")?;
    let address = address.as_deref().unwrap_or("https://godbolt.org");
    if address == "none" {
        return Ok(None);
    }
    ensure!(
        is_web_address(address),
        "in book.toml, `compiler-explorer` must be \"none\" or an address such \
         as \"https://example.org\", not {address:?}"
    );

    let usual = [("cpp", "g162"), ("java", "java2501"), ("rust", "r1980")];
    let mut compilers = BTreeMap::from(usual.map(|(it, id)| (it, id.into())));
    let named: Option<BTreeMap<String, String>> =
        config.get("preprocessor.listings.compilers")?;
    for (language, id) in named.unwrap_or_default() {
        *compilers.get_mut(&*language).with_context(|| {
            format!(
                "in book.toml, `compilers` may name cpp, java and rust, but \
                 not {language}"
            )
        })? = id;
    }
    let address = format!("{}/", address.trim_end_matches('/'));
    Ok(Some(Service { address, compilers }))
}
