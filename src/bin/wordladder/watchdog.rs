//! Holds the command to its `--timeout` even while it is blocked, as on a reader that has stalled.

use std::io::{self, Write};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use wordladder::Stop;

use crate::output::{note, progress};
use crate::status::{OutOfTime, Status};

/// Work that can see the deadline stops well within this, and leaves whole lines.
const GRACE: Duration = Duration::from_millis(100);

/// The clock of `--timeout`.
#[derive(Clone, Copy)]
pub struct Deadline(Option<Instant>);

impl Deadline {
    /// Starts the clock, and a thread that ends the process if it is still running after it.
    pub fn start(timeout: Option<Duration>) -> Result<Self> {
        let Some(timeout) = timeout else { return Ok(Self(None)) };
        let deadline = Instant::now() + timeout;
        thread::Builder::new().spawn(move || {
            thread::sleep(timeout + GRACE);
            // Stderr may have stalled too, so the message is not waited for.
            let _ = thread::Builder::new().spawn(|| {
                progress::end();
                note(OutOfTime);
            });
            thread::sleep(GRACE);
            std::process::exit(Status::OUT_OF_TIME.0.into());
        })?;
        Ok(Self(Some(deadline)))
    }

    pub fn stop(self) -> Stop<'static> {
        self.0.map_or(Stop::NEVER, |deadline| Stop::NEVER.deadline(deadline))
    }

    pub fn check(self) -> Result<(), OutOfTime> {
        if self.0.is_some_and(|deadline| Instant::now() >= deadline) {
            Err(OutOfTime)
        } else {
            Ok(())
        }
    }

    /// Lets `write` use `out` until the time is up. Each write goes out whole, or not at all.
    pub fn write<W: Write>(
        self,
        out: W,
        write: impl FnOnce(InTime<W>) -> io::Result<()>,
    ) -> Result<()> {
        write(InTime { out, deadline: self }).map_err(|error| match error.downcast::<OutOfTime>() {
            Ok(late) => late.into(),
            Err(error) => error.into(),
        })
    }
}

pub struct InTime<W> {
    out: W,
    deadline: Deadline,
}

impl<W: Write> Write for InTime<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.deadline.check().map_err(io::Error::other)?;
        self.out.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
