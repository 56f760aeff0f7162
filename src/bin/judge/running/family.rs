//! Finds a solution's processes even if they have left its process group. Each
//! inherits a name in its environment.

use std::process::{self, Command};
use sysinfo::{
    Process, ProcessRefreshKind, ProcessesToUpdate, Signal, System, UpdateKind,
};

const VARIABLE: &str = "STONE_JUDGE_FAMILY";

/// All the processes of one solution. They end when this is dropped.
pub struct Family {
    name: String,
}

impl Family {
    /// One with no processes yet, whose name no other has.
    pub fn new() -> Family {
        Family { name: format!("{}{:x}", surname(), fastrand::u64(..)) }
    }

    /// Makes members of what `command` starts.
    pub fn adopt(&self, command: &mut Command) {
        command.env(VARIABLE, &self.name);
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        signal_each(Signal::Kill, |process| is_named(process, &self.name));
    }
}

/// Sends `signal` to the judge's children, and to each of its families.
#[cfg(unix)]
pub fn signal_all(signal: Signal) {
    let (judge, surname) = (sysinfo::Pid::from_u32(process::id()), surname());
    signal_each(signal, |it| {
        it.parent() == Some(judge) || is_named(it, &surname)
    });
}

/// What the names of this judge's families start with.
fn surname() -> String {
    format!("{}-", process::id())
}

/// Whether `process` has a name that starts with `start`.
fn is_named(process: &Process, start: &str) -> bool {
    let start = format!("{VARIABLE}={start}");
    let mut variables = process.environ().iter();
    variables.any(|it| it.as_encoded_bytes().starts_with(start.as_bytes()))
}

fn signal_each(signal: Signal, is_meant: impl Fn(&Process) -> bool) {
    let what = ProcessRefreshKind::nothing().without_tasks();
    let what = what.with_environ(UpdateKind::Always);
    let mut system = System::new();
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, what);
    for process in system.processes().values().filter(|it| is_meant(it)) {
        // This fails only when the process has already gone.
        process.kill_with(signal);
    }
}
