//! A program and all that it started, from Linux's `/proc`.

use std::collections::HashMap;
use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::Usage;

pub fn usage_below(supervisor: u32) -> Option<Usage> {
    let of_waited_children = |stat: &Stat| (stat.cutime + stat.cstime) as u64;
    let mut ticks = of_waited_children(&Process::new(supervisor as i32).ok()?.stat().ok()?);
    let mut usage = Usage::default();
    for stat in all_below(supervisor) {
        ticks += stat.utime + stat.stime + of_waited_children(&stat);
        usage.resident_bytes += stat.rss * procfs::page_size();
        usage.processes += 1;
    }
    usage.cpu = Duration::from_secs(ticks) / procfs::ticks_per_second() as u32;
    Some(usage)
}

/// These left the program's group. Waiting fails when there are none, which is usual and quick.
pub fn end_orphans() {
    while let Ok(ended) = process::wait(WaitOptions::NOHANG) {
        if ended.is_none() {
            for orphan in all_below(std::process::id()).iter().flat_map(|it| Pid::from_raw(it.pid))
            {
                let _ = process::kill_process(orphan, Signal::KILL);
            }
            let _ = process::wait(WaitOptions::empty());
        }
    }
}

fn all_below(root: u32) -> Vec<Stat> {
    let mut children = HashMap::<i32, Vec<Stat>>::new();
    for stat in all_processes().into_iter().flatten().flat_map(|process| process?.stat()) {
        children.entry(stat.ppid).or_default().push(stat);
    }
    let mut found = children.remove(&(root as i32)).unwrap_or_default();
    let mut visited = 0;
    while let Some(stat) = found.get(visited) {
        found.extend(children.remove(&stat.pid).unwrap_or_default());
        visited += 1;
    }
    found
}
