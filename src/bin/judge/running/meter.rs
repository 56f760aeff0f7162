//! Counts the processor time that a process and its descendants use, so that a
//! busy machine makes no solution slow.

use crate::engine::Lateness;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The time between two readings.
pub const TICK: Duration = Duration::from_millis(25);

/// New descendants are looked for at one reading in so many.
const CENSUS: u32 = 10;

/// A process that gets less than one part in so many of the time is waiting.
const IDLE: u32 = 40;

/// The time used since the meter was started.
pub struct Meter {
    system: System,
    /// Each process, and its total in milliseconds at the last reading.
    family: HashMap<Pid, Option<u64>>,
    last_read: Instant,
    /// Readings are counted, not seconds, so that a pause does not count.
    readings: u32,
    used: Duration,
}

impl Meter {
    /// Starts to count for the process `id`.
    pub fn start(id: u32) -> Meter {
        Meter {
            system: System::new(),
            family: HashMap::from([(Pid::from_u32(id), None)]),
            last_read: Instant::now(),
            readings: 0,
            used: Duration::ZERO,
        }
    }

    /// The time used. Most calls end before the first reading, and for that
    /// one tick the clock stands in.
    pub fn used(&self) -> Duration {
        match self.readings {
            0 => self.last_read.elapsed().min(TICK),
            _ => TICK + self.used,
        }
    }

    /// Whether the process has worked for `limit`, or has only waited for it.
    pub fn check(&mut self, limit: Duration) -> Option<Lateness> {
        if self.last_read.elapsed() >= TICK {
            self.read();
        }
        let passed = TICK * self.readings;
        let was_idle = passed >= limit && self.used < passed / IDLE;
        (was_idle || self.used >= limit).then_some(Lateness { limit, was_idle })
    }

    fn read(&mut self) {
        self.last_read = Instant::now();
        self.readings += 1;
        let known: Vec<Pid> = self.family.keys().copied().collect();
        let which = match self.readings % CENSUS {
            0 => ProcessesToUpdate::All,
            _ => ProcessesToUpdate::Some(&known),
        };
        let what = ProcessRefreshKind::nothing().without_tasks().with_cpu();
        self.system.refresh_processes_specifics(which, true, what);

        for (&id, process) in self.system.processes() {
            let is_ours = |id| self.family.contains_key(&id);
            if is_ours(id) || process.parent().is_some_and(is_ours) {
                let total = process.accumulated_cpu_time();
                let before = self.family.insert(id, Some(total)).flatten();
                let more = total.saturating_sub(before.unwrap_or(total));
                self.used += Duration::from_millis(more);
            }
        }
    }
}
