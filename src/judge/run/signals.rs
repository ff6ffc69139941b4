//! The signals that ask a process to end.

use signal_hook::consts::signal;

#[cfg(unix)]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM];

/// The signals that ask a process to end, less those that it was started ignoring.
#[doc(hidden)]
pub fn signals_to_catch() -> impl Iterator<Item = i32> {
    SIGNALS.iter().copied().filter(|&signal| !is_ignored(signal))
}

/// Catching a signal that `nohup` or a shell has us ignore would make us die of it.
#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: i32) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only writes to it.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_: i32) -> bool {
    false
}
