//! Stops a program that works, waits or prints too much.
//!
//! No clock is read, so a busy machine makes no program late. Work is counted
//! in processor time, and waiting in the ticks at which it is found asleep.

use anyhow::Result;
use std::{fs::File, process::Child, time::Duration};
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessStatus};
use sysinfo::{ProcessesToUpdate, System};
use wait_timeout::ChildExt;

const TICK: Duration = Duration::from_millis(50);
/// The most that a program may print, in bytes.
const MOST_PRINTED: u64 = 1_000_000;

/// Waits for `child`, which writes to `outputs`, and says why if it has to be
/// stopped.
pub fn watch(
    child: &mut Child,
    outputs: &[File],
    time_limit: Duration,
) -> Result<Option<String>> {
    let mut meter = Meter::new(child);
    loop {
        let has_ended = child.wait_timeout(TICK)?.is_some();
        for output in outputs {
            if output.metadata()?.len() > MOST_PRINTED {
                let why = format!("it printed over {MOST_PRINTED} bytes");
                return Ok(Some(why));
            }
        }
        if has_ended {
            return Ok(None);
        }
        meter.tick();
        if meter.worked >= time_limit {
            let why =
                format!("it timed out, after {time_limit:?} of processor time");
            return Ok(Some(why));
        }
        if meter.waited >= time_limit {
            let why = format!("it timed out, after {time_limit:?} of waiting");
            return Ok(Some(why));
        }
    }
}

/// How a process has spent its time.
struct Meter {
    id: Pid,
    worked: Duration,
    waited: Duration,
}

impl Meter {
    fn new(child: &Child) -> Meter {
        let id = Pid::from_u32(child.id());
        Meter { id, worked: Duration::ZERO, waited: Duration::ZERO }
    }

    fn tick(&mut self) {
        let mut system = System::new();
        read(&mut system, &[self.id]);
        if let Some(process) = system.process(self.id) {
            self.worked = Duration::from_millis(process.accumulated_cpu_time());
            let threads = process.tasks().into_iter().flatten().copied();
            let threads = Vec::from_iter(threads);
            read(&mut system, &threads);
        }
        // Windows calls every process ready, so there each tick counts.
        if cfg!(windows) || !system.processes().values().any(is_ready) {
            self.waited += TICK;
        }
    }
}

/// Adds some processes or threads to those that `system` knows.
fn read(system: &mut System, ids: &[Pid]) {
    let what = ProcessRefreshKind::nothing().with_cpu().with_tasks();
    system.refresh_processes_specifics(
        ProcessesToUpdate::Some(ids),
        false,
        what,
    );
}

/// Whether `thread` is at work, or lacks only its turn at a processor or disk.
fn is_ready(thread: &Process) -> bool {
    use ProcessStatus::{Run, UninterruptibleDiskSleep};
    matches!(thread.status(), Run | UninterruptibleDiskSleep)
}
