//! What differs by system in starting a program, measuring it and ending it.
//!
//! Each system has a `Job`: a program with all that it starts.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(unix, windows)), path = "other.rs")]
mod native;
#[cfg(unix)]
mod proc;
#[cfg(unix)]
mod rusage;

use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

pub use native::{Job, SHELL, command, on_the_path, run_if_asked, start_failure};

/// Whether this machine has no such program. One that is named by a relative path is the student's.
pub fn lacks(program: &OsStr) -> bool {
    let path = Path::new(program);
    match path.components().count() {
        1 => on_the_path(program).is_none(),
        _ => path.is_absolute() && !path.exists(),
    }
}

/// What a job has used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub resident_bytes: u64,
    pub processes: usize,
}

/// What a job that has ended used in all.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// By the clock.
    #[cfg_attr(not(any(unix, feature = "bench")), expect(dead_code))]
    pub elapsed: Duration,
    pub cpu: Duration,
    /// That of its largest process.
    pub peak_bytes: Option<u64>,
}
