//! Landlock guards only the opening of a file, so one that is open already must not be passed on.

#![allow(unsafe_code)]

use std::io;

const AFTER_STDERR: libc::c_uint = 3;

/// No program that this process starts will inherit more than its three standard streams.
pub fn keep_from_programs() -> io::Result<()> {
    let (last, flags) = (libc::c_uint::MAX, libc::CLOSE_RANGE_CLOEXEC);
    // SAFETY: it takes only numbers, and with this flag it closes nothing in this process.
    match unsafe { libc::syscall(libc::SYS_close_range, AFTER_STDERR, last, flags) } {
        0 => Ok(()),
        _ => Err(io::Error::last_os_error()),
    }
}
