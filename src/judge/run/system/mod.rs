//! What differs by system in starting a program, measuring it and ending it.
//!
//! Each system has a `Job`: a program with all that it starts.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod native;
#[cfg(target_os = "linux")]
mod proc;
#[cfg(unix)]
mod rusage;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use native::{Job, SHELL, command, on_the_path, run_if_asked, start_failure};

/// A relative folder on the PATH could be a student's, and is left out.
pub fn path_folders() -> Vec<PathBuf> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    std::env::split_paths(&path).filter(|folder| folder.is_absolute()).collect()
}

/// Each program of this name in those folders.
fn all_on_the_path(name: &OsStr) -> Vec<PathBuf> {
    let folders = std::env::join_paths(path_folders()).ok();
    which::which_in_global(name, folders).into_iter().flatten().collect()
}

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
