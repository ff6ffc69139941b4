//! What the processes that this one has waited for used.

#![allow(unsafe_code)]

use std::time::Duration;

use super::Cost;

/// The unit of `ru_maxrss`.
const UNIT_BYTES: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub fn of_children(elapsed: Duration) -> Cost {
    // SAFETY: the structure is all integers, and the call writes only to it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Cost {
        elapsed,
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        peak_bytes: Some(usage.ru_maxrss as u64 * UNIT_BYTES).filter(|&bytes| bytes > 0),
    }
}
