//! Puts off an interrupt until there is nothing left to clean up.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use wordladder::judge::signals_to_catch;

/// Makes a write past `ulimit -f` an error, where it would kill us before we could clean up. The
/// signal is caught and not ignored, because the programs that we start would inherit ignoring it.
pub fn survive_file_size_limit() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
    Ok(())
}

/// Holds the signal that arrived, and dies of it when dropped. Signals stay caught after that, so
/// it must last until the command's work is over.
#[derive(Default)]
pub struct Deferred {
    signal: Arc<AtomicUsize>,
    pub flag: Arc<AtomicBool>,
}

impl Deferred {
    pub fn new() -> io::Result<Self> {
        let deferred = Self::default();
        for signal in signals_to_catch() {
            signal_hook::flag::register_usize(signal, deferred.signal.clone(), signal as usize)?;
            signal_hook::flag::register(signal, deferred.flag.clone())?;
        }
        Ok(deferred)
    }

    pub fn has_arrived(&self) -> bool {
        self.flag.load(Ordering::SeqCst)
    }
}

impl Drop for Deferred {
    fn drop(&mut self) {
        if self.has_arrived() {
            crate::output::progress::end();
            let signal = self.signal.load(Ordering::SeqCst) as i32;
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    }
}
