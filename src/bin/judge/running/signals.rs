//! Ctrl-C, Ctrl-Z and the like. A solution runs in a process group of its own,
//! which the terminal does not signal, so the judge has to pass them on.

use anyhow::{Result, ensure};
use signal_hook::{consts, flag};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard};
use std::{process, thread};

/// The exit status after Ctrl-C.
const INTERRUPTED: i32 = 130;

/// Whether there is no child and no temporary folder to clear away.
static MAY_END_AT_ONCE: LazyLock<Arc<AtomicBool>> =
    LazyLock::new(|| Arc::new(true.into()));
static MUST_END: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
#[cfg(unix)]
static MUST_PAUSE: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// While this lives, Ctrl-C only makes [`obey`] fail. That error unwinds, so
/// that all is cleared away, and the judge ends once every thread is back here.
pub struct Deferral;

/// How many of them there are.
fn deferrals() -> MutexGuard<'static, usize> {
    static COUNT: Mutex<usize> = Mutex::new(0);
    COUNT.lock().expect("nothing panics while it is held")
}

/// Keeps Ctrl-C from ending the judge before it has cleared away.
pub fn defer_ctrl_c() -> Deferral {
    let mut count = deferrals();
    *count += 1;
    MAY_END_AT_ONCE.store(false, Ordering::SeqCst);
    Deferral
}

impl Drop for Deferral {
    fn drop(&mut self) {
        let mut count = deferrals();
        *count -= 1;
        MAY_END_AT_ONCE.store(*count == 0, Ordering::SeqCst);
        if !MUST_END.load(Ordering::SeqCst) {
            return;
        }
        if *count == 0 {
            process::exit(INTERRUPTED);
        }
        drop(count);
        // The last thread to have cleared away will end the judge.
        loop {
            thread::park();
        }
    }
}

/// Catches the signals.
pub fn catch() -> Result<()> {
    let mut endings = consts::TERM_SIGNALS.to_vec();
    #[cfg(unix)]
    {
        endings.push(consts::SIGHUP);
        flag::register(consts::SIGTSTP, Arc::clone(&MUST_PAUSE))?;
    }
    for signal in endings {
        let at_once = Arc::clone(&MAY_END_AT_ONCE);
        flag::register_conditional_shutdown(signal, INTERRUPTED, at_once)?;
        flag::register(signal, Arc::clone(&MUST_END))?;
    }
    Ok(())
}

/// Acts on any signal that has come while a solution was running.
pub fn obey() -> Result<()> {
    #[cfg(unix)]
    if MUST_PAUSE.swap(false, Ordering::Relaxed) {
        let _held = super::process::hold_starts();
        super::family::signal_all(sysinfo::Signal::Stop);
        signal_hook::low_level::emulate_default_handler(consts::SIGTSTP)?;
        super::family::signal_all(sysinfo::Signal::Continue);
    }
    ensure!(!MUST_END.load(Ordering::SeqCst), "interrupted");
    Ok(())
}
