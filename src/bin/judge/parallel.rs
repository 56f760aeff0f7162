//! Does jobs on every core, and hands on their results in order.

use anyhow::Result;
use std::collections::HashMap;
use std::sync::{Mutex, mpsc};
use std::thread;
use stone_game::problems::record::DEFAULT_MEGABYTES;
use sysinfo::System;

/// Does `work` on each of the `jobs`. `take` gets each result as soon as it has
/// had all the earlier ones. Once it fails, the jobs under way are the last.
pub fn in_order<Job: Send, Done: Send>(
    jobs: Vec<Job>,
    work: impl Fn(Job) -> Done + Sync,
    mut take: impl FnMut(Done) -> Result<()>,
) -> Result<()> {
    let workers = workers().min(jobs.len());
    let queue = Mutex::new(jobs.into_iter().enumerate());
    let next_job = || queue.lock().expect("no job is done under it").next();
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; workers] {
            let work = &work;
            scope.spawn(move || {
                while let Some((place, job)) = next_job()
                    && sender.send((place, work(job))).is_ok()
                {}
            });
        }
        let (mut early, mut due) = (HashMap::new(), 0);
        for (place, result) in results {
            early.insert(place, result);
            while let Some(result) = early.remove(&due) {
                take(result)?;
                due += 1;
            }
        }
        Ok(())
    })
}

/// One for each core, if there is memory for so many solutions at their limit.
fn workers() -> usize {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut system = System::new();
    system.refresh_memory();
    let limits = system.cgroup_limits();
    let bytes = limits.map_or(system.total_memory(), |it| it.total_memory);
    let room = (bytes >> 20) / u64::from(DEFAULT_MEGABYTES);
    cores.min(room as usize).max(1)
}

#[test]
fn jobs_overlap_and_their_results_keep_their_order() {
    use std::time::Duration;
    let (sender, second_is_done) = mpsc::channel();
    let second_is_done = Mutex::new(second_is_done);
    let work = |job: usize| match job {
        0 if workers() > 1 => {
            let signal = second_is_done.lock().unwrap();
            signal.recv_timeout(Duration::from_secs(60)).map(|()| job).ok()
        }
        // The worker that is free has sent the second result by now.
        2 => sender.send(()).map(|()| job).ok(),
        _ => Some(job),
    };
    let mut results = Vec::new();
    let take = |result| {
        results.push(result);
        Ok(())
    };
    in_order(vec![0, 1, 2], work, take).unwrap();
    assert_eq!(results, [Some(0), Some(1), Some(2)]);
}
