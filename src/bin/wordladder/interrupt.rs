//! Puts off an interrupt until there is nothing left to clean up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::signal;

#[cfg(unix)]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM];

/// The signals that ask a process to end, less those that it was started ignoring.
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

/// Makes a write past `ulimit -f` an error, where it would kill us before we could clean up. The
/// signal is caught and not ignored, because the programs that we start would inherit ignoring it.
pub fn survive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Holds the signal that arrived, and dies of it when dropped. Signals stay caught after that, so
/// it must last until the command's work is over.
pub struct Deferred(Arc<AtomicUsize>);

impl Deferred {
    pub fn new() -> io::Result<Self> {
        let arrived = Arc::new(AtomicUsize::new(0));
        for signal in signals_to_catch() {
            signal_hook::flag::register_usize(signal, arrived.clone(), signal as usize)?;
        }
        Ok(Self(arrived))
    }

    pub fn has_arrived(&self) -> bool {
        self.0.load(Ordering::Relaxed) != 0
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        if self.has_arrived() {
            crate::output::progress::end();
            let _ = signal_hook::low_level::emulate_default_handler(
                self.0.load(Ordering::Relaxed) as i32
            );
        }
    }
}
