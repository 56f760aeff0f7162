//! Ctrl-C, Ctrl-Z and the like. A solution runs in a process group of its own,
//! which the terminal does not signal, so the judge has to pass them on.

use anyhow::Result;
use process_wrap::std::ChildWrapper;
use signal_hook::{consts, flag};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::{error::Error, fmt};

static MUST_END: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static MUST_PAUSE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// The error with which Ctrl-C unwinds, so that everything is cleared away.
#[derive(Debug)]
pub struct Interrupted;

impl fmt::Display for Interrupted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("interrupted")
    }
}

impl Error for Interrupted {}

/// Catches the signals.
pub fn catch() -> Result<()> {
    for &signal in consts::TERM_SIGNALS {
        flag::register(signal, Arc::clone(&MUST_END))?;
    }
    #[cfg(unix)]
    {
        flag::register(consts::SIGHUP, Arc::clone(&MUST_END))?;
        flag::register(consts::SIGTSTP, Arc::clone(&MUST_PAUSE))?;
    }
    Ok(())
}

/// Acts on any signal that has come while `child` was running.
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn obey(child: &dyn ChildWrapper) -> Result<()> {
    #[cfg(unix)]
    if MUST_PAUSE.swap(false, Ordering::Relaxed) {
        // These fail only when the child has already gone.
        child.signal(consts::SIGSTOP).ok();
        signal_hook::low_level::emulate_default_handler(consts::SIGTSTP)?;
        child.signal(consts::SIGCONT).ok();
    }
    match MUST_END.load(Ordering::Relaxed) {
        true => Err(Interrupted.into()),
        false => Ok(()),
    }
}
