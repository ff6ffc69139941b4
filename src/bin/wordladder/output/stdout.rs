//! Buffered stdout. A reader that has had enough is no error, so a command's verdict outlives it.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result};

use super::progress;

/// The longest that a result of [`print_promptly`] stays in the buffer.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);

pub type Out = BufWriter<Stdout>;

pub struct Stdout {
    is_terminal: bool,
    has_failed: bool,
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        // From here on the results show the progress, and a bar would garble them.
        if self.is_terminal {
            progress::end();
        }
        io::stdout().write(bytes).inspect_err(|_| self.has_failed = true)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().inspect_err(|_| self.has_failed = true)
    }
}

/// Runs `write` on buffered stdout. What it wrote goes out even if it fails.
pub fn print(write: impl FnOnce(&mut Out) -> Result<()>) -> Result<()> {
    let stdout = Stdout { is_terminal: io::stdout().is_terminal(), has_failed: false };
    let mut out = BufWriter::with_capacity(1 << 16, stdout);
    let written = write(&mut out);
    let flushed = out.flush().context("cannot write the output");
    unless_closed(flushed).and(unless_closed(written))
}

fn unless_closed(written: Result<()>) -> Result<()> {
    let is_closed = |error: &anyhow::Error| {
        let of_library = error.downcast_ref().and_then(wordladder::Error::io_error);
        let mut causes = error.chain().filter_map(|cause| cause.downcast_ref()).chain(of_library);
        causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    };
    written.or_else(|error| if is_closed(&error) { Ok(()) } else { Err(error) })
}

/// As [`print`], where the next result may be a long time coming: another thread flushes meanwhile.
pub fn print_promptly(write: impl FnOnce(&mut Prompt) -> Result<()>) -> Result<()> {
    print(|out| {
        let out = &Mutex::new(out);
        let (running, ended) = mpsc::channel::<()>();
        thread::scope(|scope| {
            thread::Builder::new().spawn_scoped(scope, move || {
                while ended.recv_timeout(FLUSH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    // The next write meets the same failure, and reports it.
                    let _ = Prompt(out).flush();
                }
            })?;
            let _running = running;
            write(&mut Prompt(out))
        })
    })
}

pub struct Prompt<'a, 'o>(&'a Mutex<&'o mut Out>);

impl<'o> Prompt<'_, 'o> {
    /// The buffer, for one result's writes.
    pub fn lock(&self) -> io::Result<MutexGuard<'_, &'o mut Out>> {
        let mut out = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if out.get_ref().has_failed {
            out.flush()?;
        }
        Ok(out)
    }

    pub fn flush(&self) -> io::Result<()> {
        self.lock()?.flush()
    }
}
