//! Puts off an interrupt until there is nothing left to clean up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use signal_hook::consts::signal;

#[cfg(unix)]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM, signal::SIGHUP, signal::SIGQUIT];
#[cfg(not(unix))]
const SIGNALS: &[i32] = &[signal::SIGINT, signal::SIGTERM];

/// Holds the signal that arrived, and dies of it when dropped. Signals stay caught after that, so
/// it must last until the command's work is over.
pub struct Deferred(Arc<AtomicUsize>);

impl Deferred {
    pub fn new() -> io::Result<Self> {
        let arrived = Arc::new(AtomicUsize::new(0));
        for &signal in SIGNALS {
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
            let _ = signal_hook::low_level::emulate_default_handler(
                self.0.load(Ordering::Relaxed) as i32
            );
        }
    }
}
