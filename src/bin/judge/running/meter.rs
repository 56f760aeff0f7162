//! Measures the memory and the processor time that a process and its
//! descendants use. A busy machine so makes no solution slow.

use crate::engine::{Slowness, Usage};
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The time between two readings.
pub const TICK: Duration = Duration::from_millis(25);

/// New descendants are looked for at one reading in so many.
const CENSUS: u32 = 10;

/// A process that gets less than one part in so many of the time is waiting.
const IDLE: u32 = 40;

/// A shorter wait than this many readings may be only for a busy processor.
const LEAST_WAIT: u32 = 3;

/// What a process has used: time since the last restart, and memory in all.
pub struct Meter {
    system: System,
    /// Each process, and its total in milliseconds at the last reading.
    family: HashMap<Pid, Option<u64>>,
    restarted: Instant,
    last_read: Instant,
    /// Readings are counted, not seconds, so that a pause does not count.
    readings: u32,
    used: Duration,
    /// The most resident memory at any reading.
    pub megabytes: u32,
}

impl Meter {
    /// Starts to measure the process `id`.
    pub fn start(id: u32) -> Meter {
        Meter {
            system: System::new(),
            family: HashMap::from([(Pid::from_u32(id), None)]),
            restarted: Instant::now(),
            last_read: Instant::now(),
            readings: 0,
            used: Duration::ZERO,
            megabytes: 0,
        }
    }

    /// Counts the time from now.
    pub fn restart(&mut self) {
        // Memory may pile up over calls that are each too quick for a reading.
        if self.last_read.elapsed() >= TICK {
            self.read();
        }
        self.family.values_mut().for_each(|total| *total = None);
        (self.readings, self.used) = (0, Duration::ZERO);
        self.restarted = Instant::now();
    }

    /// What has been used. Most calls end before the first reading, and for
    /// that one tick the clock stands in.
    pub fn usage(&self) -> Usage {
        let time = match self.readings {
            0 => self.restarted.elapsed().min(TICK),
            _ => TICK + self.used,
        };
        Usage { time, megabytes: self.megabytes }
    }

    /// The time that the process has surely cost, by working or by waiting.
    pub fn cost(&self) -> Duration {
        let has_waited = self.readings >= LEAST_WAIT && self.is_idle();
        if has_waited { self.passed() } else { self.used }
    }

    /// Whether the process has worked for `limit`, or has only waited for it.
    pub fn check(&mut self, limit: Duration) -> Option<Slowness> {
        if self.restarted.max(self.last_read).elapsed() >= TICK {
            self.readings += 1;
            self.read();
        }
        if self.passed() >= limit && self.is_idle() {
            return Some(Slowness::Waiting(limit));
        }
        (self.used >= limit).then_some(Slowness::Working(limit))
    }

    fn passed(&self) -> Duration {
        TICK * self.readings
    }

    fn is_idle(&self) -> bool {
        self.used < self.passed() / IDLE
    }

    fn read(&mut self) {
        self.last_read = Instant::now();
        let known: Vec<Pid> = self.family.keys().copied().collect();
        let which = match (self.readings + 1) % CENSUS {
            0 => ProcessesToUpdate::All,
            _ => ProcessesToUpdate::Some(&known),
        };
        let what = ProcessRefreshKind::nothing().without_tasks();
        let what = what.with_cpu().with_memory();
        self.system.refresh_processes_specifics(which, true, what);

        let mut bytes = 0;
        for (&id, process) in self.system.processes() {
            let is_ours = |id| self.family.contains_key(&id);
            if is_ours(id) || process.parent().is_some_and(is_ours) {
                let total = process.accumulated_cpu_time();
                let before = self.family.insert(id, Some(total)).flatten();
                let more = total.saturating_sub(before.unwrap_or(total));
                self.used += Duration::from_millis(more);
                bytes += process.memory();
            }
        }
        self.megabytes = self.megabytes.max((bytes >> 20) as u32);
    }
}
