//! Measures the memory and the processor time that a process and its
//! descendants use. A busy machine so makes no solution slow.

use crate::engine::{Slowness, Usage};
use itertools::Itertools;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sysinfo::{
    Pid, Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System,
};

/// The time between two readings.
pub const TICK: Duration = Duration::from_millis(25);

/// New descendants are looked for at one reading in so many.
const CENSUS: u32 = 10;

/// A process that works for one part in so many of its waits is not idle. It may
/// be waiting only for the judge to read what it prints.
const IDLE: u32 = 40;

/// What a process has used: time since the last restart, and memory in all.
pub struct Meter {
    system: System,
    /// Each process, and its total in milliseconds at the last reading.
    family: HashMap<Pid, u64>,
    restarted: Instant,
    last_read: Instant,
    /// Readings are counted, not seconds, so that a pause does not count.
    readings: u32,
    used: Duration,
    /// The time in which it neither worked nor was ready to.
    waited: Duration,
    /// The most resident memory at any reading.
    pub megabytes: u32,
}

impl Meter {
    /// Starts to measure the process `id`, which was `started` then.
    pub fn start(id: u32, started: Instant) -> Meter {
        Meter {
            system: System::new(),
            family: HashMap::from([(Pid::from_u32(id), 0)]),
            restarted: started,
            last_read: Instant::now(),
            readings: 0,
            used: Duration::ZERO,
            waited: Duration::ZERO,
            megabytes: 0,
        }
    }

    /// Counts the time from now.
    pub fn restart(&mut self) {
        // Time and memory pile up over calls that are too quick for a reading.
        if self.last_read.elapsed() >= TICK {
            self.read();
        }
        (self.readings, self.used, self.waited) = Default::default();
        self.restarted = Instant::now();
    }

    /// What has been used. Most calls end before the first reading, and for
    /// that one tick the clock stands in.
    pub fn usage(&self) -> Usage {
        let time = match self.readings {
            0 => self.restarted.elapsed().min(TICK),
            _ => self.used.max(TICK),
        };
        Usage { time, megabytes: self.megabytes }
    }

    /// The time that the process has surely cost, by working or by waiting.
    pub fn cost(&self) -> Duration {
        self.used + self.waited
    }

    /// Whether the process has worked for `limit`, or has only waited for it.
    pub fn check(&mut self, limit: Duration) -> Option<Slowness> {
        if self.restarted.max(self.last_read).elapsed() >= TICK {
            let before = self.used;
            self.readings += 1;
            self.read();
            if self.used == before && !self.is_ready() {
                self.waited += TICK;
            }
        }
        if self.waited >= limit && self.used < self.waited / IDLE {
            return Some(Slowness::Waiting(limit));
        }
        (self.used >= limit).then_some(Slowness::Working(limit))
    }

    /// Whether a thread needs only a turn on the processor. Only Linux tells.
    fn is_ready(&self) -> bool {
        let mut system = System::new();
        let what = ProcessRefreshKind::nothing().with_tasks();
        let mut look_at = |ids: Vec<Pid>| -> Vec<Pid> {
            let which = ProcessesToUpdate::Some(&ids);
            system.refresh_processes_specifics(which, false, what);
            let threads =
                system.processes().values().filter_map(Process::tasks);
            threads.flatten().copied().collect()
        };
        let threads = look_at(self.family.keys().copied().collect());
        look_at(threads);
        let mut states = system.processes().values().map(Process::status);
        cfg!(target_os = "linux") && states.contains(&ProcessStatus::Run)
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
                let before = self.family.insert(id, total).unwrap_or(0);
                let more = total.saturating_sub(before);
                self.used += Duration::from_millis(more);
                bytes += process.memory();
            }
        }
        self.megabytes = self.megabytes.max((bytes >> 20) as u32);
    }
}
